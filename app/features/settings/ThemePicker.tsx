import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeyColor } from '../../../protocol/definitions/types';
import { THEMES } from '../../keyboard/theme-list';
import { useKeycapTheme } from '../../keyboard/use-keycap-theme';
import type { KeycapTheme } from '../../keyboard/themes';
import { changeSettings } from '../../settings/store';
import styles from './Settings.module.css';

/** A corner of a keyboard with all three kinds of cap: x, y, width, kind and legend. */
const SAMPLE: readonly (readonly [number, number, number, KeyColor, string])[] = [
  [0, 0, 1, 'accent', 'Esc'],
  [1, 0, 1, 'alpha', 'Q'],
  [2, 0, 1, 'alpha', 'W'],
  [3, 0, 1.5, 'mod', 'Del'],
  [0, 1, 1.25, 'mod', 'Ctrl'],
  [1.25, 1, 1, 'alpha', 'A'],
  [2.25, 1, 1, 'alpha', 'S'],
  [3.25, 1, 1.25, 'accent', 'Fn'],
];
/** Browsers space letters badly at font sizes below a pixel. */
const UNIT = 24;

function Preview({ theme }: { theme: KeycapTheme }): ReactNode {
  return (
    <svg viewBox="-6 -6 120 62" aria-hidden>
      <rect x={-6} y={-6} width={120} height={62} rx={7} fill={theme.case} />
      <rect x={-1} y={-1} width={110} height={50} rx={4} opacity={0.65} />
      {SAMPLE.map(([x, y, w, kind, legend]) => {
        const { c, t } = theme[kind];
        const foot = { x: 0.6, y: 0.6, width: w * UNIT - 1.2, height: UNIT - 1.2, rx: 3 };
        return (
          <g key={legend} transform={`translate(${x * UNIT} ${y * UNIT})`}>
            <rect {...foot} fill={c} />
            <rect {...foot} opacity={0.22} />
            <rect x={2.6} y={1.6} width={w * UNIT - 5.2} height={17.6} rx={2.6} fill={c} />
            <text x={(w * UNIT) / 2} y={13.6} fill={t} fontSize={legend.length > 1 ? 8 : 10}>
              {legend}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

export function ThemePicker(): ReactNode {
  const { t } = useTranslation('settings');
  const chosen = useKeycapTheme();
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id} className={styles.themes}>
      <div id={id}>{t('keycapTheme')}</div>
      {THEMES.map((theme) => (
        <label key={theme.name} className={styles.theme}>
          <input
            type="radio"
            name={id}
            checked={theme === chosen}
            onChange={() => changeSettings({ themeName: theme.name })}
          />
          <Preview theme={theme} />
          {t(`themes.${theme.name}`)}
        </label>
      ))}
    </div>
  );
}
