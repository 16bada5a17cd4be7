import { type DefinitionHosts, NO_HOSTS } from '../../protocol/contract/site';
import { fetchText } from './server-catalog';

async function fetchJson<Value>(path: string): Promise<Value | undefined> {
  const text = await fetchText(path);
  return text === undefined ? undefined : (JSON.parse(text) as Value);
}

/** The hosts that the server of this page asks. It has checked what they sent. */
export const serverHosts: DefinitionHosts = {
  // With the server gone, none is asked.
  asked: async () =>
    (await fetchJson<Awaited<ReturnType<DefinitionHosts['asked']>>>('/hosts.json').catch(
      () => undefined,
    )) ?? NO_HOSTS.asked(),
  qmk: {
    foldersWithIds: async (id) => (await fetchJson<string[]>(`/qmk/ids/${id}`)) ?? [],
    keyboard: (folder) => fetchJson(`/qmk/keyboards/${folder}`),
    renamed: (name) => fetchJson(`/qmk/renamed/${name}`),
    language: (name) => fetchJson(`/qmk/languages/${name}`),
  },
};
