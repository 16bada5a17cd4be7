import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { boundsOfKeys } from '../../keyboard/model';
import { useHost } from '../../keycodes/host-layout';
import { type Standard, STANDARDS } from '../../settings/tester';
import type { Board } from '../tester/board';
import { SIZES, standardBoard } from '../tester/standard-boards';
import styles from './Kiosk.module.css';

const WIDEST = 22.5;
const TALLEST = 6.25;

/** Draws a keyboard's outline. All sizes use one scale, so that they can be compared. */
function Outline({ board: { picture } }: { board: Board }): ReactNode {
  const { w, h } = boundsOfKeys(picture);
  return (
    <svg
      aria-hidden
      viewBox={`${(w - WIDEST) / 2} ${(h - TALLEST) / 2} ${WIDEST} ${TALLEST}`}
      fill="currentColor"
    >
      {picture.map((key, at) => (
        <rect
          key={at}
          x={key.x + 0.08}
          y={key.y + 0.08}
          width={key.w - 0.16}
          height={key.h - 0.16}
          rx={0.15}
        />
      ))}
    </svg>
  );
}

interface SizePickerProps {
  readonly onPick: (board: Board) => void;
  readonly onCancel: () => void;
}

export function SizePicker({ onPick, onCancel }: SizePickerProps): ReactNode {
  const { t, i18n } = useTranslation('kiosk');
  const host = useHost()?.legends;
  const [standard, setStandard] = useState<Standard>(i18n.language === 'ja' ? 'JIS' : 'ANSI');
  return (
    <div className={styles.centre}>
      <h1>{t('pickSize')}</h1>
      <div className={styles.actions} role="group" aria-label={t('tester:standard')}>
        {STANDARDS.map((each) => (
          <Button
            key={each}
            variant={each === standard ? 'contained' : 'outlined'}
            aria-pressed={each === standard}
            onClick={() => setStandard(each)}
          >
            {each}
          </Button>
        ))}
      </div>
      <div className={styles.sizes}>
        {SIZES.map((size) => {
          const board = standardBoard(standard, size, host);
          return (
            <button key={size} type="button" onClick={() => onPick(board)}>
              <Outline board={board} />
              {t(`sizes.${size}`)}
            </button>
          );
        })}
      </div>
      <Button onClick={onCancel}>{t('cancel')}</Button>
    </div>
  );
}
