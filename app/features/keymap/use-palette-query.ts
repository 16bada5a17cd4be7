import { type KeyboardEvent, useId, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type FoundKey, useKeySearch } from '../../keycodes/use-key-search';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { showError, showToast } from '../../ui/toasts';
import type { Choice } from './assign';

const MAX_RESULTS = 40;

export interface PaletteQuery {
  readonly text: string;
  /** Undefined without a text, and until the word lists have loaded. */
  readonly results?: readonly FoundKey[];
  readonly activeIndex: number;
  readonly listId: string;
  readonly setText: (text: string) => void;
  /** Hands on a choice, and clears the search for the next one. */
  readonly choose: (choice: Choice) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

export function usePaletteQuery(
  keycodes: Keycodes,
  whenSelected: (act: () => void) => void,
  onPick: (choice: Choice) => void,
): PaletteQuery {
  const { t } = useTranslation('keymap');
  const search = useKeySearch(keycodes);
  const listId = useId();
  const [{ text, activeIndex }, setQuery] = useState({ text: '', activeIndex: 0 });
  const results = useMemo(
    () => (text.trim() ? search.results(text, MAX_RESULTS) : undefined),
    [search, text],
  );

  const setText = (text: string): void => setQuery({ text, activeIndex: 0 });
  const choose = (choice: Choice): void => whenSelected(() => (setText(''), onPick(choice)));

  async function findFirst(): Promise<number | undefined> {
    try {
      const [first] = await search.find(text, 1);
      if (!first) showToast({ severity: 'warning', text: t('notFound', { text }) });
      return first?.value;
    } catch (error) {
      showError(error);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const active = results?.[activeIndex];
    if (step && results?.length) {
      setQuery({ text, activeIndex: (activeIndex + step + results.length) % results.length });
    } else if (event.key === 'Enter' && text.trim()) {
      if (active) choose(active.value);
      else if (!results) whenSelected(() => choose(findFirst()));
    } else if (event.key === 'Escape' && text) {
      // A dialog around the palette closes with the next Escape.
      event.stopPropagation();
      setText('');
    } else return;
    // A choice may move the focus to a button, which this press must not go on to click.
    event.preventDefault();
  }

  return { text, results, activeIndex, listId, setText, choose, onKeyDown };
}
