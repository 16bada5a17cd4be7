export const isMac = (): boolean => navigator.userAgent.includes('Macintosh');

export const isWindows = (): boolean => navigator.userAgent.includes('Windows');

/** Android calls itself Linux too, but its owner can add no udev rule. */
export const isLinux = (): boolean => /Linux(?!.*Android)/.test(navigator.userAgent);
