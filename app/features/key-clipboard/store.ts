import { formatKeycode } from '../../../protocol/keycodes';
import { type Clip, clipSchema, keycodesIn } from './clip';

const STORAGE_KEY = 'keywright-copied-keys';

/** This tab's copy, for as long as the browser will not store it. */
let unstored: Clip | undefined;

/** What other programs get. It also tells whether something else has been copied since. */
export const textOf = ({ keys, numbering }: Clip): string =>
  keys
    .flatMap(keycodesIn)
    .map(({ value }) => formatKeycode(value, numbering))
    .join(', ');

/** The newer clipboard interface needs a permission, and is missing on plain HTTP. */
function putOnSystemClipboard(text: string): void {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', onCopy);
  document.execCommand('copy');
  document.removeEventListener('copy', onCopy);
}

/** The clip is stored, so that it can be pasted in another tab or after a reload. */
export function writeClip(clip: Clip): void {
  putOnSystemClipboard(textOf(clip));
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(clip));
    unstored = undefined;
  } catch {
    unstored = clip;
  }
}

export function readClip(): Clip | undefined {
  try {
    return unstored ?? clipSchema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ''));
  } catch {
    // Nothing has been copied, or storage is denied. A paste says that nothing is there.
    return undefined;
  }
}
