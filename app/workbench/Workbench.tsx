import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { boundsOfKeys } from '../keyboard/model';
import { useKeys } from '../keyboard/use-keys';
import { Boundary } from '../ui/Boundary';
import { SideTabs } from '../ui/SideTabs';
import { useSinglePress } from '../ui/single-press';
import { selectPane, useEditing } from './editing';
import { KeptPlace } from './KeptPlace';
import type { PaneProps, PaneSource } from './pane';
import { Picture } from './Picture';
import styles from './Workbench.module.css';

/** A tenkeyless keyboard is narrower than this, and a full-size one wider. */
const WIDE_UNITS = 19;

interface WorkbenchProps extends PaneProps {
  readonly sources: readonly PaneSource[];
  /** The panes' room is kept, but they are not drawn yet. */
  readonly isPictureFirst?: boolean;
  /** They come with the picture, whichever pane is open, and take no room. */
  readonly children?: ReactNode;
}

/** The keyboard's picture, a menu of the panes that `sources` offer, and the chosen pane. */
export function Workbench({
  keyboard,
  sources,
  isPictureFirst,
  children,
}: WorkbenchProps): ReactNode {
  const { t } = useTranslation();
  const paneId = useEditing((editing) => editing.paneId);
  useSinglePress();
  const isWide = boundsOfKeys(useKeys(keyboard)).w > WIDE_UNITS;

  const panes = sources.flatMap((source) => source(keyboard, t));
  const pane = panes.find(({ id }) => id === paneId) ?? panes[0];
  return (
    <div className={styles.bench}>
      <h1 className="visually-hidden">{keyboard.name}</h1>
      {!pane?.isTall && (
        <div className={styles.stage} data-wide={isWide || undefined}>
          <Picture keyboard={keyboard} />
        </div>
      )}
      <div className={styles.dock} data-tall={pane?.isTall}>
        {pane && isPictureFirst ? (
          <div aria-hidden>
            <div role="tablist" />
          </div>
        ) : pane ? (
          <SideTabs label={t('shell:configure')} tabs={panes} value={pane.id} onChange={selectPane}>
            <Boundary key={pane.id}>{pane.content}</Boundary>
          </SideTabs>
        ) : (
          <p className={styles.nothing}>{t('devices:noLayers')}</p>
        )}
      </div>
      {!isPictureFirst && (
        <Boundary fallback={null}>
          <KeptPlace keyboard={keyboard} paneIds={panes.map(({ id }) => id)} />
          {children}
        </Boundary>
      )}
    </div>
  );
}
