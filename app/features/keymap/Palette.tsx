import Alert from '@mui/material/Alert';
import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeycodeInfo } from '../../../protocol/keycodes';
import { SearchRows } from '../../keycodes/SearchRows';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { Boundary, Waiting } from '../../ui/Boundary';
import { dropSecondClick } from '../../ui/second-click';
import { SideTabs } from '../../ui/SideTabs';
import type { Choice } from './assign';
import { KeycodeGrid } from './KeycodeGrid';
import styles from './Palette.module.css';
import { PaletteSearch } from './PaletteSearch';
import { usePalettePages } from './use-palette-pages';
import { usePaletteQuery } from './use-palette-query';

const AnyDialog = lazy(() => import('./AnyDialog'));

interface PaletteProps {
  readonly keycodes: Keycodes;
  /** The selected key's keycode. */
  readonly current?: number;
  /** Fills the description bar while no keycode is pointed at. */
  readonly status: string;
  /** It stands above the search field. */
  readonly header?: ReactNode;
  /** Buttons to show beside the search field. */
  readonly tools?: ReactNode;
  /** The search field takes the focus at first. */
  readonly autoFocus?: boolean;
  /** While keys of the picture are selected, typing starts a search. */
  readonly takesTyping?: boolean;
  /** Runs an action if there is something to assign to, and otherwise says why not. */
  readonly whenSelected: (act: () => void) => void;
  readonly onPick: (choice: Choice) => void;
}

export function Palette(props: PaletteProps): ReactNode {
  const { keycodes, current, status, whenSelected, onPick } = props;
  const { t } = useTranslation('keymap');
  const pages = usePalettePages(keycodes);
  const query = usePaletteQuery(keycodes, whenSelected, onPick);
  const [pageId, setPageId] = useState<string>();
  const [pointed, setPointed] = useState<KeycodeInfo>();
  const [isEntering, setEntering] = useState(false);

  const { results } = query;
  const page = query.text.trim() ? undefined : (pages.find(({ id }) => id === pageId) ?? pages[0]);
  // A key that goes away under the pointer reports no leaving.
  const described = page?.groups.some(({ keys }) => keys.some(({ info }) => info === pointed))
    ? pointed
    : undefined;
  const news = results && t(results.length > 0 ? 'results' : 'noResults');

  return (
    <div className={styles.palette}>
      {props.header}
      <div className={styles.top} onClickCapture={dropSecondClick}>
        <PaletteSearch query={query} autoFocus={props.autoFocus} takesTyping={props.takesTyping} />
        {props.tools}
      </div>
      <SideTabs
        isAcross
        label={t('categories')}
        tabs={pages}
        value={page?.id}
        onChange={(id) => (query.setText(''), setPageId(id))}
      >
        {page ? (
          <div key={page.id} className={styles.groups} data-page={page.id}>
            {page.id === 'special' && (
              <div className={styles.any} onClickCapture={dropSecondClick}>
                <button
                  type="button"
                  className={styles.key}
                  onClick={() => whenSelected(() => setEntering(true))}
                >
                  {t('any')}
                </button>
                {t('anyHint')}
              </div>
            )}
            {page.id === 'special' && keycodes.lacksMacros && (
              <Alert severity="info">{t('noMacros')}</Alert>
            )}
            {page.groups.map((group) => (
              <KeycodeGrid
                key={group.title}
                {...group}
                current={current}
                explain={keycodes.explain}
                tooltip={keycodes.scriptOf}
                onPick={query.choose}
                onPoint={setPointed}
              />
            ))}
          </div>
        ) : (
          <div className={styles.results} onClickCapture={dropSecondClick}>
            {!results && <Waiting />}
            {results?.length === 0 && <p>{news}</p>}
            {results?.[0] && (
              <SearchRows
                id={query.listId}
                results={results}
                activeIndex={query.activeIndex}
                onPick={query.choose}
              />
            )}
          </div>
        )}
      </SideTabs>
      <div className={styles.description}>
        {described ? (
          <>
            {keycodes.explain(described)} <code>{described.code}</code>
          </>
        ) : results?.[0] ? (
          news
        ) : (
          status
        )}
      </div>
      <div role="status" className="visually-hidden">
        {news ?? status}
      </div>
      {isEntering && (
        <Boundary fallback={null}>
          <AnyDialog
            {...{ keycodes, current }}
            onConfirm={onPick}
            onClose={() => setEntering(false)}
          />
        </Boundary>
      )}
    </div>
  );
}
