import { NO_HOSTS, type DefinitionHosts } from '../protocol/contract/site';
import type { QmkData, QmkKeyboard } from '../protocol/formats/qmk/data';
import { hasCode } from '../protocol/problem';
import { addressOf, type Hosts } from './hosts';
import { RecentAnswers } from './store/recent-answers';

const KEEP_ANSWER_MS = 60 * 60_000;
const KEEP_MISS_MS = 60_000;
/** QMK's host may answer 403 for a file that it does not have. */
const MISSING_STATUSES = [403, 404, 410];

export function definitionHosts({ upstreamUrl, makersUrl, qmkUrl }: Hosts): DefinitionHosts {
  return {
    asked: async () => ({ catalog: !!upstreamUrl, maker: !!makersUrl, qmk: !!qmkUrl }),
    qmk: qmkUrl === undefined ? NO_HOSTS.qmk : qmkAt(qmkUrl),
  };
}

/** Few commands need QMK's data, so the downloader and the reader load on first use. */
async function fetchFile<Value>(
  url: string,
  read: (reader: typeof import('../protocol/formats/qmk/data'), bytes: Uint8Array) => Value,
): Promise<Value> {
  const { download } = await import('./download/download');
  return read(await import('../protocol/formats/qmk/data'), await download(url));
}

/** QMK's keyboard API. Answers are kept in memory only, since a choice holds all that it needs. */
function qmkAt(hostUrl: string): QmkData {
  const keepMs = (answer: unknown): number => (answer ? KEEP_ANSWER_MS : KEEP_MISS_MS);
  const indexes = new RecentAnswers<Map<number, string[]>>(keepMs);
  const keyboards = new RecentAnswers<QmkKeyboard | undefined>(keepMs);

  function index(): Promise<Map<number, string[]>> {
    const url = addressOf(hostUrl, 'v1/usb.json');
    return indexes.get('', () => fetchFile(url, (qmk, bytes) => qmk.readUsbIndex(url, bytes)));
  }

  async function keyboard(folder: string): Promise<QmkKeyboard | undefined> {
    // Visitors of a hosted server name the folder, and only one that QMK lists is asked for.
    if (![...(await index()).values()].some((listed) => listed.includes(folder))) return undefined;
    const url = addressOf(hostUrl, `v1/keyboards/${folder}/info.json`);
    try {
      return await fetchFile(url, (qmk, bytes) => qmk.readQmkKeyboard(url, bytes, folder));
    } catch (error) {
      const status = hasCode(error, 'download-status') && error.problem.params.status;
      if (MISSING_STATUSES.includes(Number(status))) return undefined;
      throw error;
    }
  }

  return {
    foldersWithIds: async (id) => (await index()).get(id) ?? [],
    keyboard: (folder) => keyboards.get(folder, () => keyboard(folder)),
  };
}
