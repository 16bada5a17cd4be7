import { useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import type { SearchOptions } from '../../protocol/keycodes/search';
import { isLinux, isMac } from '../ui/platform';
import { showError } from '../ui/toasts';
import { useEditing } from '../workbench/editing';
import type * as Engine from './find-keys';
import type { FoundKey } from './found-key';
import type { Keycodes } from './use-keycodes';

export type { FoundKey };

export interface KeySearch {
  /** The best matches first. Undefined until the word lists have loaded. */
  results(query: string, limit?: number): FoundKey[] | undefined;
  /** As `results`, but waits for the word lists. */
  find(query: string, limit?: number): Promise<FoundKey[]>;
}

/** One of these comes before any search, so the word lists are mostly there by the first letter. */
const FIRST_SIGNS = ['pointerdown', 'keydown'];

const useEngine = create<{ engine?: typeof Engine }>(() => ({}));
let isAwaited = false;

async function load(): Promise<typeof Engine> {
  const engine = await import('./find-keys');
  useEngine.setState({ engine });
  return engine;
}

/** On a layer that is Mac's or Windows's, shortcuts are that system's, and "Fn" is its Fn layer. */
function optionsFor({ systems }: Keycodes, layer: number): SearchOptions {
  const system = (['mac', 'windows'] as const).find((each) => systems?.[each].includes(layer));
  if (system) return { system, fnLayer: systems?.[system][1] };
  return { system: isMac() ? 'mac' : isLinux() ? 'linux' : 'windows' };
}

/** Finds keys by what people call them. What belongs to no layer, such as a macro, says so. */
export function useKeySearch(keycodes: Keycodes, isOnLayer = true): KeySearch {
  const { t } = useTranslation();
  const { engine } = useEngine();
  const layer = useEditing((editing) => (isOnLayer && keycodes.systems ? editing.layer : -1));

  useEffect(() => {
    if (engine) {
      // The first letter must not have to wait for this.
      const timer = setTimeout(() => engine.prepare(keycodes, t));
      return () => clearTimeout(timer);
    }
    const listening = new AbortController();
    const options = { capture: true, once: true, signal: listening.signal };
    // A failure is reported once somebody searches.
    const loadAhead = (): void => void load().catch(() => undefined);
    for (const type of FIRST_SIGNS) addEventListener(type, loadAhead, options);
    return () => listening.abort();
  }, [engine, keycodes, t]);

  return useMemo(() => {
    const run = ({ findKeys }: typeof Engine, query: string, limit?: number): FoundKey[] =>
      findKeys(keycodes, query, { ...optionsFor(keycodes, layer), limit }, t);
    return {
      results(query, limit) {
        if (engine) return run(engine, query, limit);
        if (!isAwaited) load().catch(showError);
        isAwaited = true;
        return undefined;
      },
      find: async (query, limit) => run(engine ?? (await load()), query, limit),
    };
  }, [engine, keycodes, layer, t]);
}
