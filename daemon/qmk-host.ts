import { NO_HOSTS, type DefinitionHosts } from '../protocol/contract/site';
import type { QmkData, QmkKeyboard, QmkLanguage } from '../protocol/formats/qmk/data';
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

function ifThere<Value>(fetching: Promise<Value>): Promise<Value | undefined> {
  return fetching.catch((error: unknown) => {
    const status = hasCode(error, 'download-status') && error.problem.params.status;
    if (MISSING_STATUSES.includes(Number(status))) return undefined;
    throw error;
  });
}

/** QMK's keyboard API. Answers are kept in memory only: the hub stores those that it has used. */
function qmkAt(hostUrl: string): QmkData {
  const keepMs = (answer: unknown): number => (answer ? KEEP_ANSWER_MS : KEEP_MISS_MS);
  const indexes = new RecentAnswers<Map<number, string[]>>(keepMs);
  const keyboards = new RecentAnswers<QmkKeyboard | undefined>(keepMs);
  const aliases = new RecentAnswers<Map<string, string>>(keepMs);
  const languages = new RecentAnswers<QmkLanguage | undefined>(keepMs);

  function index(): Promise<Map<number, string[]>> {
    const url = addressOf(hostUrl, 'v1/usb.json');
    return indexes.get('', () => fetchFile(url, (qmk, bytes) => qmk.readUsbIndex(url, bytes)));
  }

  async function keyboard(folder: string): Promise<QmkKeyboard | undefined> {
    // Visitors of a hosted server name the folder, and only one that QMK lists is asked for.
    const [vendorProductId] = [...(await index())].find(([, all]) => all.includes(folder)) ?? [];
    if (vendorProductId === undefined) return undefined;
    const url = addressOf(hostUrl, `v1/keyboards/${folder}/info.json`);
    const found = await ifThere(
      fetchFile(url, (qmk, bytes) => qmk.readQmkKeyboard(url, bytes, folder)),
    );
    return found && { ...found, vendorProductId };
  }

  async function renamed(oldName: string): Promise<string | undefined> {
    const url = addressOf(hostUrl, 'v1/keyboard_aliases.json');
    const all = aliases.get('', () => fetchFile(url, (qmk, bytes) => qmk.readAliases(url, bytes)));
    return (await all).get(oldName);
  }

  async function language(name: string): Promise<QmkLanguage | undefined> {
    const { qmkLanguageName } = await import('../protocol/formats/qmk/data');
    if (!qmkLanguageName.safeParse(name).success) return undefined;
    const url = addressOf(hostUrl, `v1/constants/keycodes_${name}_0.0.1.json`);
    return ifThere(fetchFile(url, (qmk, bytes) => qmk.readLanguage(url, bytes)));
  }

  return {
    foldersWithIds: async (id) => (await index()).get(id) ?? [],
    keyboard: (folder) => keyboards.get(folder, () => keyboard(folder)),
    renamed,
    language: (name) => languages.get(name, () => language(name)),
  };
}
