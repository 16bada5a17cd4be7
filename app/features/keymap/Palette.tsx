import Alert from '@mui/material/Alert';
import SearchIcon from 'lucide-react/icons/search';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeycodeInfo } from '../../../protocol/keycodes';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { Icon } from '../../ui/Icon';
import { SideTabs } from '../../ui/SideTabs';
import { KeycodeGrid } from './KeycodeGrid';
import styles from './Palette.module.css';

const MAX_RESULTS = 120;

interface PaletteProps {
  readonly keycodes: Keycodes;
  readonly category: string;
  /** The selected key's keycode. */
  readonly current?: number;
  /** Fills the description bar while no keycode is pointed at. */
  readonly status: string;
  /** Buttons to show beside the search field. */
  readonly tools?: ReactNode;
  /** The search field takes the focus at first. */
  readonly autoFocus?: boolean;
  readonly onCategory: (id: string) => void;
  readonly onPick: (value: number) => void;
  readonly onAny: () => void;
}

export function Palette(props: PaletteProps): ReactNode {
  const { keycodes, current, status, onCategory, onPick, onAny } = props;
  const { t } = useTranslation('keymap');
  const [query, setQuery] = useState('');
  const [pointed, setPointed] = useState<KeycodeInfo>();
  const categories = useMemo(() => keycodes.categories(), [keycodes]);
  const results = useMemo(
    () => (query.trim() ? keycodes.search(query, MAX_RESULTS) : undefined),
    [keycodes, query],
  );

  const category = categories.find(({ id }) => id === props.category) ?? categories[0];
  const groups = results
    ? [{ title: t(results.length > 0 ? 'results' : 'noResults'), keys: results }]
    : (category?.groups.map(({ id, keys }) => ({ title: t(`keycodes:group.${id}`), keys })) ?? []);
  const isSpecial = !results && category?.id === 'special';

  return (
    <SideTabs
      label={t('categories')}
      tabs={categories.map(({ id }) => ({ id, label: t(`keycodes:category.${id}`) }))}
      value={results ? undefined : category?.id}
      onChange={(id) => {
        setQuery('');
        onCategory(id);
      }}
    >
      <div className={styles.top}>
        <label className={styles.search}>
          <Icon icon={SearchIcon} size={18} />
          <input
            type="search"
            aria-label={t('search')}
            placeholder={t('searchHint')}
            spellCheck={false}
            autoFocus={props.autoFocus}
            value={query}
            onChange={({ target }) => setQuery(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.nativeEvent.isComposing || !results?.[0]) return;
              // The pick may move the focus to a button, which this press must not go on to click.
              event.preventDefault();
              onPick(results[0].value);
            }}
          />
        </label>
        {props.tools}
      </div>
      <div key={results ? 'results' : category?.id} className={styles.groups}>
        {isSpecial && (
          <div className={styles.any}>
            <button type="button" className={styles.key} onClick={onAny}>
              {t('any')}
            </button>
            {t('anyHint')}
          </div>
        )}
        {isSpecial && keycodes.lacksMacros && <Alert severity="info">{t('noMacros')}</Alert>}
        {groups.map(({ title, keys }) => (
          <KeycodeGrid
            key={title}
            title={title}
            keys={keys}
            current={current}
            explain={keycodes.explain}
            tooltip={keycodes.scriptOf}
            onPick={onPick}
            onPoint={setPointed}
          />
        ))}
      </div>
      <div className={styles.description}>
        {pointed ? (
          <>
            <code>{pointed.code}</code> {keycodes.explain(pointed)}
          </>
        ) : (
          status
        )}
      </div>
      <div role="status" className="visually-hidden">
        {status}
      </div>
    </SideTabs>
  );
}
