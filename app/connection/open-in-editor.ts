import { readTextFile } from '../ui/read-file';
import { attempt } from '../ui/toasts';
import { startPageHub } from './manager';
import { setPageOption } from './page-option';
import { call, selectKeyboard, useConnection } from './store';

/** The page option with the serial number of the file or demo that this tab shows. */
export const SHOWN = 'shown_virtual';

function whenConnectionIsKnown(): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (useConnection.getState().kind === 'connecting') return;
      stop();
      resolve();
    };
    const stop = useConnection.subscribe(look);
    look();
  });
}

/**
 * Shows a layout file in the editor, on a virtual keyboard of its own. It needs neither a daemon nor
 * WebHID, and writes to no keyboard. It rejects with the cause where the file cannot be opened.
 */
export async function openInEditor(fileName: string, text: string): Promise<void> {
  await whenConnectionIsKnown();
  if (!useConnection.getState().client && !(await startPageHub())) return;
  const { keyboard } = await call('files.open', { fileName, text });
  setPageOption(SHOWN, keyboard);
  selectKeyboard(keyboard);
}

/** Opens files that the user has dropped or chosen, up to the first that fails. */
export function openFiles(files: readonly File[]): Promise<boolean> {
  return attempt(async () => {
    for (const file of files) await openInEditor(file.name, await readTextFile(file));
  });
}
