import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './SearchRows.module.css';
import type { FoundKey } from './use-key-search';

interface SearchRowsProps {
  /** For the search field's `aria-controls`. */
  readonly id: string;
  readonly results: readonly FoundKey[];
  /** The row that Enter takes. */
  readonly activeIndex: number;
  readonly onPick: (value: number) => void;
}

/** Each letter draws about as many rows as are in sight. The rest follow when the typing pauses. */
const FIRST_ROWS = 8;
const PAUSE_MS = 200;

/** For the search field's `aria-activedescendant`. */
export const searchRowId = (id: string, index: number): string => `${id}-${index}`;

/** The results of a search, as a list that scrolls. The focus stays in the search field. */
export function SearchRows({ id, results, activeIndex, onPick }: SearchRowsProps): ReactNode {
  const { t } = useTranslation('keymap');
  const [settled, setSettled] = useState<readonly FoundKey[]>();
  const shown = settled === results || activeIndex > 0 ? results : results.slice(0, FIRST_ROWS);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(results), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [results]);
  useEffect(() => {
    document.getElementById(searchRowId(id, activeIndex))?.scrollIntoView({ block: 'nearest' });
  }, [id, activeIndex, results]);
  return (
    <ul id={id} role="listbox" aria-label={t('results')} className={styles.list}>
      {shown.map((found, index) => (
        <li
          key={index}
          id={searchRowId(id, index)}
          role="option"
          aria-selected={index === activeIndex}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(found.value)}
        >
          <SearchRow found={found} />
        </li>
      ))}
    </ul>
  );
}

/** The inside of a row: the key's name, what it does, and its name in QMK. */
export function SearchRow({ found }: { readonly found: FoundKey }): ReactNode {
  return (
    <span className={styles.row}>
      <kbd>{found.name}</kbd> <span title={found.meaning}>{found.meaning}</span>{' '}
      <code>{found.code}</code>
    </span>
  );
}
