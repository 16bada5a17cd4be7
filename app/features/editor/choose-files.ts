import { openFiles } from '../../connection/open-in-editor';

/** Asks for files and opens them. It is for a menu's item, which is gone before the user has chosen. */
export function chooseFiles(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => void openFiles([...(input.files ?? [])]));
  input.click();
}
