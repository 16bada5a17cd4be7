/** The capital letter that is pressed with Ctrl or Cmd, unless something has taken the key. */
export function shortcutLetterOf(event: KeyboardEvent): string | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return undefined;
  // A layout without Latin letters has its Z where a US one does.
  return (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toUpperCase();
}
