import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import XIcon from 'lucide-react/icons/x';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import {
  heldAt,
  type Mirror,
  type SystemOffer,
  systemOffer,
} from '../../../protocol/features/systems/offer';
import { SYSTEM_NAMES } from '../../../protocol/layout/systems/layers';
import { run } from '../../connection/store';
import { legendText } from '../../keycodes/legend-text';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { useLayerName } from '../../keycodes/use-layer-name';
import { closestTo } from '../../ui/closest';
import { Icon } from '../../ui/Icon';
import { isMac } from '../../ui/platform';
import { showToast } from '../../ui/toasts';
import { useLatest } from '../../ui/use-latest';
import { useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import styles from './Systems.module.css';

const MAX_LISTED = 6;
const HAS_OWN_ENTER = '[role=dialog], [role=menu], textarea, [contenteditable=true]';

/** Offers the latest change of keys or knobs to the other system, while that lacks it. */
export function MirrorOffer({ keyboard }: PaneProps): ReactNode {
  const isKeymap = useEditing(({ paneId = 'keymap' }) => paneId === 'keymap');
  const offer = isKeymap && !keyboard.isReadOnly ? systemOffer(keyboard) : undefined;
  return offer && <Offer keyboard={keyboard} offer={offer} />;
}

function Offer({ keyboard, offer }: PaneProps & { offer: SystemOffer }): ReactNode {
  const { t } = useTranslation('systems');
  const keycodes = useKeycodes(keyboard, offer.to === 'mac');
  const layerName = useLayerName(keyboard);
  const isBusy = useRef(false);
  const system = SYSTEM_NAMES[offer.to];

  async function accept(all: boolean): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const isDone = await run('systems.mirror', { keyboard: keyboard.id, edit: offer.edit, all });
    isBusy.current = false;
    if (isDone) showToast({ severity: 'success', text: t('mirrored', { system }) });
  }

  const latestAccept = useLatest(accept);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (event.defaultPrevented || closestTo(event, HAS_OWN_ENTER)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) void latestAccept.current(event.shiftKey);
    }
    // It goes ahead of the search and the picture, for which Enter assigns or selects.
    document.addEventListener('keydown', onKeyDown, true);
    return () => document.removeEventListener('keydown', onKeyDown, true);
  }, [latestAccept]);

  const labelOf = (value = 0): string => legendText(keycodes.describe(value).legend);

  const changeOf = ({ remap }: Mirror): string =>
    `${labelOf(heldAt(keyboard, remap))} → ${labelOf(remap.value)}`;

  function listOf(mirrors: readonly Mirror[]): ReactNode {
    const lines = mirrors.map((each) => `${layerName(each.remap.layer)}: ${changeOf(each)}`);
    const shown = lines.length > MAX_LISTED ? [...lines.slice(0, MAX_LISTED), '…'] : lines;
    return shown.map((line, at) => <div key={at}>{line}</div>);
  }

  const tip = { describeChild: true, disableInteractive: true, placement: 'top' } as const;
  return (
    <div role="group" aria-live="polite" aria-label={t('offer')} className={styles.offer}>
      {offer.all.length > offer.latest.length && (
        <Tooltip {...tip} title={listOf(offer.all)}>
          <Button
            size="small"
            aria-keyshortcuts="Control+Shift+Enter Meta+Shift+Enter"
            onClick={() => void accept(true)}
          >
            {t('mirrorAll', { changes: offer.all.length })}
          </Button>
        </Tooltip>
      )}
      {/* The selection has moved on by now, so the line beside this is about another key. */}
      {offer.latest.length === 1 && (
        <span className={styles.change}>{offer.latest.map(changeOf)}</span>
      )}
      <Tooltip {...tip} title={listOf(offer.latest)}>
        <Button
          size="small"
          variant="contained"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          onClick={() => void accept(false)}
        >
          {t('mirror', { system })}
          <kbd aria-hidden>{isMac() ? '⌘ Enter' : 'Ctrl+Enter'}</kbd>
        </Button>
      </Tooltip>
      <IconButton
        size="small"
        aria-label={t('dismiss')}
        onClick={() => void run('systems.dismiss', { keyboard: keyboard.id })}
      >
        <Icon icon={XIcon} />
      </IconButton>
    </div>
  );
}
