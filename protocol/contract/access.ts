/** Each command has one of these classes, and a hub allows some of them. */
export const ACCESS_CLASSES = ['read', 'secrets', 'matrix', 'write', 'destructive'] as const;
export type AccessClass = (typeof ACCESS_CLASSES)[number];
