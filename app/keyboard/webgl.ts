let isAvailable: boolean | undefined;

/** Asks once, by making a context and giving it back. Only for the browser. */
export function hasWebGl(): boolean {
  if (isAvailable === undefined) {
    const context = document.createElement('canvas').getContext('webgl2');
    context?.getExtension('WEBGL_lose_context')?.loseContext();
    isAvailable = context !== null;
  }
  return isAvailable;
}
