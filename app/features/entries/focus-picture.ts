/** Hands the focus to the picture, for a task that begins by choosing keys there. */
export function focusPicture(): void {
  document.querySelector<HTMLElement>('[data-selection] [tabindex="0"]')?.focus();
}
