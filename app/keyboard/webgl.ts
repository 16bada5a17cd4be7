let isAvailable: boolean | undefined;

/** Checks once for WebGL, by making a context and releasing it. It cannot run on the server. */
export function hasWebGl(): boolean {
  if (isAvailable === undefined) {
    const context = document.createElement('canvas').getContext('webgl2');
    context?.getExtension('WEBGL_lose_context')?.loseContext();
    isAvailable = context !== null;
  }
  return isAvailable;
}
