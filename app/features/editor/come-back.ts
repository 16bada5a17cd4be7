import type { Client } from '../../../protocol/client/client';
import { isOpenFile } from '../../../protocol/contract/open-file';
import { DEMOS } from '../../../protocol/virtual/demos/list';
import { demoKindOf, demoSerial } from '../../../protocol/virtual/serial-numbers';
import { SHOWN } from '../../connection/open-in-editor';
import { pageOption, setPageOption } from '../../connection/page-option';
import { selectedKeyboard, selectKeyboard, useConnection } from '../../connection/store';
import { showUnlessDisconnected } from '../../ui/toasts';

const chooseShown = (serialNumber: string | undefined): void => setPageOption(SHOWN, serialNumber);

/** Moves the files to the daemon that were open while this browser had none. */
async function handOverFiles(daemon: Client): Promise<void> {
  // Where storage is refused, or there is no database, the page has kept nothing.
  if ((await indexedDB.databases().catch(() => [])).length === 0) return;
  const moved = await (await import('./hand-over')).handOverFiles(daemon);
  const shown = moved.get(pageOption(SHOWN) ?? '');
  if (shown) chooseShown(shown);
}

async function reopen(client: Client): Promise<string | undefined> {
  await client.call('files.restore', {});
  if (useConnection.getState().kind === 'daemon') {
    await handOverFiles(client).catch(showUnlessDisconnected);
  }
  const shown = pageOption(SHOWN);
  const plugged = Object.values(client.state.keyboards).find(
    ({ serialNumber }) => shown && serialNumber === shown,
  );
  if (plugged) return plugged.id;
  const demo = DEMOS.find(({ id }) => demoSerial(id) === shown)?.id;
  return demo && (await client.call('demo.start', { demo })).keyboard;
}

/**
 * Has a new connection open the files again, and goes back to the file or demo that this tab showed.
 * From then on it notes which one that is. Returns a function that stops it.
 */
export function comeBack(client: Client): () => void {
  let isStopped = false;
  let isBack = false;
  function note(): void {
    const state = useConnection.getState();
    if (!isBack || state.client !== client) return;
    const shown = selectedKeyboard(state);
    const isKept = shown && (isOpenFile(shown) || demoKindOf(shown) === 'demo');
    chooseShown(isKept ? shown.serialNumber : undefined);
  }
  reopen(client)
    .then((id) => {
      if (!isStopped && id && client.state.keyboards[id]) selectKeyboard(id);
    })
    .catch(showUnlessDisconnected)
    .finally(() => {
      isBack = !isStopped;
      note();
    });
  const unsubscribe = useConnection.subscribe(note);
  return () => {
    isStopped = true;
    unsubscribe();
  };
}
