import type { Client } from '../../../protocol/client/client';
import { handOverOpenFiles } from '../../../protocol/features/editor/hand-over';
import { openBrowserStore } from '../../connection/browser-store';

export async function handOverFiles(daemon: Client): Promise<Map<string, string>> {
  return handOverOpenFiles(await openBrowserStore(), (file) => daemon.call('files.open', file));
}
