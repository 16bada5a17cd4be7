import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeyboardState } from '../../../protocol/contract/state';
import type { Key } from '../../../protocol/definitions/types';
import {
  isAt,
  type KeyPlace,
  unlockKeyPlaces,
  unlockPicture,
} from '../../../protocol/features/lock/key-places';
import { describeKeycode, KC_TRNS, type Legend } from '../../../protocol/keycodes';
import { run } from '../../connection/store';
import { useLegendTranslator } from '../../i18n/legends';
import { Keyboard2D } from '../../keyboard/Keyboard2D';
import type { KeyFace } from '../../keyboard/model';
import { useKeycapTheme } from '../../keyboard/use-keycap-theme';
import { useHost } from '../../keycodes/host-layout';
import { keycodeOf } from '../../keycodes/use-keymap-face';
import styles from './Lock.module.css';

const LIT = '#ffc83d';
/** A theme's own accent keys must not look lit. */
const UNLIT = '#3f3c44';

/** The keys to hold, lit on the picture and by name, and how far the unlock has come. */
export default function UnlockKeys({ keyboard }: { keyboard: KeyboardState }): ReactNode {
  const { t } = useTranslation('lock');
  const theme = useKeycapTheme();
  const legendOf = useLegends(keyboard);
  const [picture] = useState(() => unlockPicture(keyboard));
  const { id, name, lock, isVirtual } = keyboard;
  const places = unlockKeyPlaces(keyboard);
  const isUnlocking = lock?.status === 'unlocking';
  const progress = lock?.progress ?? 0;

  function face(key: Key): KeyFace {
    const legend = legendOf(keyboard.status === 'ready' ? keycodeOf(keyboard, 0, key) : undefined);
    const plain = { label: '', ...legend, name: t('position', { row: key.row, col: key.col }) };
    if (!places.some((place) => isAt(place)(key))) return { ...plain, color: UNLIT, dimmed: true };
    return { ...plain, label: plain.label || '●', color: LIT, pressed: progress > 0 };
  }

  function placeText({ row, col, keycode, area }: KeyPlace): ReactNode {
    const label = legendOf(keycode)?.label.trim();
    const position = t('position', { row, col });
    return (
      <li key={`${row},${col}`}>
        <kbd>{label || position}</kbd> {area && t(`area.${area}`)}
      </li>
    );
  }

  return (
    <div className={styles.keys}>
      {picture.length > 0 && (
        // The list below says the same in words, so the picture is no stop for the Tab key.
        <div className={styles.picture} aria-hidden {...{ inert: '' }}>
          <Keyboard2D isInert keys={picture} label={name} theme={theme} face={face} />
        </div>
      )}
      <div className={styles.names}>
        <strong aria-live="polite">
          {t(isUnlocking ? (progress > 0 ? 'keepHolding' : 'holdNow') : 'holdLater')}
        </strong>
        <ul aria-label={t('keysToHold')}>{places.map(placeText)}</ul>
      </div>
      {isUnlocking && (
        <LinearProgress
          variant="determinate"
          aria-label={t('progress')}
          value={Math.round(100 * progress)}
          sx={{ height: 8, borderRadius: 4 }}
        />
      )}
      {isUnlocking && isVirtual && (
        <Button
          autoFocus
          variant="outlined"
          sx={{ justifySelf: 'center' }}
          onClick={() => void run('demo.holdUnlockKeys', { keyboard: id })}
        >
          {t('holdForMe')}
        </Button>
      )}
    </div>
  );
}

/** A keyboard that was found in mid-unlock does not tell what its keys type. */
function useLegends(keyboard: KeyboardState): (keycode?: number) => Legend | undefined {
  const host = useHost()?.legends;
  const translateLegend = useLegendTranslator();
  return (keycode = 0) => {
    if (keyboard.status !== 'ready' || keycode <= KC_TRNS) return undefined;
    const { numbering, definition } = keyboard;
    const { customKeycodes } = definition.definition;
    return describeKeycode(keycode, { numbering, customKeycodes, host, translateLegend }).legend;
  };
}
