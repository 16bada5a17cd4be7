/**
 * Resolves to whether the text is on the clipboard. A page without HTTPS has no clipboard, and Safari
 * closes it soon after the click. `shownIn` is selected then, for the user to copy by hand.
 */
export async function copyText(text: string, shownIn?: Element | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (shownIn) getSelection()?.selectAllChildren(shownIn);
    return false;
  }
}
