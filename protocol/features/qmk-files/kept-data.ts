// QMK's data, from its host or from the store, so that what has worked once works offline.
import type { DefinitionHosts } from '../../contract/site';
import {
  type QmkData,
  qmkFolder,
  type QmkKeyboard,
  type QmkLanguage,
  qmkLanguageName,
} from '../../formats/qmk/data';
import type { Store } from '../../hub/store';
import { safeExcerpt } from '../../macros/problems';
import { messageOf } from '../../problem';
import { qmkFileProblems as problems } from './problems';

/** For this long a kept answer is used without asking, since QMK's data changes slowly. */
const FRESH_MS = 24 * 60 * 60_000;

/** A hub is one, and so is what a command without a hub puts together. */
export interface QmkSources {
  readonly store: Store;
  readonly library: { readonly hosts: DefinitionHosts };
}

interface Kept<Value> {
  readonly atMs: number;
  /** Absent where QMK had no such thing. */
  readonly value?: Value;
}

/** The answer is at hand, so a store that cannot take it is no reason to fail. */
async function keep({ store }: QmkSources, key: string, value: unknown): Promise<void> {
  const kept: Kept<unknown> = { atMs: Date.now(), value };
  await store
    .write([{ collection: 'qmk-data', key, value: kept }], { isQuick: true })
    .catch(() => undefined);
}

async function lookUp<Value>(
  sources: QmkSources,
  key: string,
  ask: (host: QmkData) => Promise<Value | undefined>,
  keepsMiss = true,
): Promise<Value | undefined> {
  const { hosts } = sources.library;
  const kept = (await sources.store.get('qmk-data', key)) as Kept<Value> | undefined;
  if (kept?.value && Math.abs(Date.now() - kept.atMs) < FRESH_MS) return kept.value;
  if (!(await hosts.asked()).qmk) {
    if (kept) return kept.value;
    throw problems.error('qmk-data-off');
  }
  try {
    const value = (await ask(hosts.qmk)) ?? kept?.value;
    if (value || keepsMiss) await keep(sources, key, value);
    return value;
  } catch (error) {
    if (kept) return kept.value;
    throw problems.error('qmk-data-failed', { detail: messageOf(error) }, error);
  }
}

export async function foldersWithIds(sources: QmkSources, ids: number): Promise<readonly string[]> {
  const ask = async (host: QmkData): Promise<readonly string[] | undefined> => {
    const folders = await host.foldersWithIds(ids);
    return folders.length > 0 ? folders : undefined;
  };
  return (await lookUp(sources, `ids/${ids}`, ask)) ?? [];
}

/**
 * By its folder, or by a name that it once had. Anybody can make up names, so a miss is kept only
 * for one that QMK lists.
 */
export async function findKeyboard(
  sources: QmkSources,
  given: string,
  isListed = false,
): Promise<QmkKeyboard | undefined> {
  const name = given.trim().toLowerCase().replaceAll('\\', '/').replace(/\/$/, '');
  if (!qmkFolder.safeParse(name).success) return undefined;
  return lookUp(
    sources,
    `keyboards/${name}`,
    async (host) => {
      const direct = await host.keyboard(name);
      if (direct) return direct;
      const folder = await host.renamed(name);
      const keyboard = folder === undefined ? undefined : await host.keyboard(folder);
      if (keyboard) await keep(sources, `keyboards/${keyboard.folder}`, keyboard);
      return keyboard;
    },
    isListed,
  );
}

export async function keyboardNamed(sources: QmkSources, name: string): Promise<QmkKeyboard> {
  const keyboard = await findKeyboard(sources, name);
  if (keyboard) return keyboard;
  throw problems.error('qmk-unknown-keyboard', { folder: safeExcerpt(name) });
}

/** It is empty for a language whose names QMK does not publish. */
export async function languageNamed(sources: QmkSources, name: string): Promise<QmkLanguage> {
  if (!qmkLanguageName.safeParse(name).success) return [];
  return (await lookUp(sources, `languages/${name}`, (host) => host.language(name))) ?? [];
}
