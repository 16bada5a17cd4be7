import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { KeycodeInfo } from '../../../protocol/keycodes';
import styles from './Palette.module.css';

interface KeycodeGridProps {
  readonly title: string;
  readonly keys: readonly KeycodeInfo[];
  readonly current?: number;
  readonly explain: (info: KeycodeInfo) => string;
  readonly tooltip: (info: KeycodeInfo) => string | undefined;
  readonly onPick: (value: number) => void;
  readonly onPoint: (info: KeycodeInfo | undefined) => void;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const perRow = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
  const targets: Record<string, number> = {
    ArrowRight: from + 1,
    ArrowLeft: from - 1,
    ArrowDown: Math.min(from + perRow, buttons.length - 1),
    ArrowUp: from - perRow,
    Home: 0,
    End: buttons.length - 1,
  };
  const to = targets[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons[to]?.focus();
}

/**
 * The width of a text, counted in Latin letters. A Chinese, Japanese or Korean character counts as
 * two.
 */
const widthOf = (text: string): number => text.replace(/[\u3000-\ud7af]/g, '..').length;

function sizeOf(label: string): string {
  const longestWord = Math.max(...label.split(/\s/).map(widthOf));
  if (longestWord > 6 || widthOf(label) > 13) return 'small';
  return widthOf(label) > 3 ? 'medium' : 'large';
}

/** One group of the palette: a single tab stop, with arrow keys inside. */
export function KeycodeGrid(props: KeycodeGridProps): ReactNode {
  const { title, keys, current, explain, tooltip, onPick, onPoint } = props;
  const [focused, setFocused] = useState(0);
  return (
    <section className={styles.group}>
      <h2>{title}</h2>
      <div role="toolbar" aria-label={title} className={styles.grid} onKeyDown={moveFocus}>
        {keys.map((info, at) => (
          <button
            key={`${info.code}/${at}`}
            type="button"
            className={styles.key}
            data-size={sizeOf(info.legend.label)}
            aria-label={`${explain(info)} (${info.code})`}
            title={tooltip(info)}
            aria-current={info.value === current}
            tabIndex={at === Math.min(focused, keys.length - 1) ? 0 : -1}
            onClick={() => onPick(info.value)}
            onPointerEnter={() => onPoint(info)}
            onPointerLeave={() => onPoint(undefined)}
            onFocus={() => (setFocused(at), onPoint(info))}
            onBlur={() => onPoint(undefined)}
          >
            {info.legend.topLabel && <small>{info.legend.topLabel}</small>}
            <span>{info.legend.label || '∅'}</span>
            {info.legend.bottomLabel && <small>{info.legend.bottomLabel}</small>}
          </button>
        ))}
      </div>
    </section>
  );
}
