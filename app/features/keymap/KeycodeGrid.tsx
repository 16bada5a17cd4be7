import { type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import type { KeycodeInfo } from '../../../protocol/keycodes';
import { useLatest } from '../../ui/use-latest';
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

interface KeycodeButtonProps extends Pick<KeycodeGridProps, 'onPoint'> {
  readonly info: KeycodeInfo;
  readonly at: number;
  readonly name: string;
  readonly tooltip?: string;
  readonly isCurrent: boolean;
  readonly isTabStop: boolean;
  readonly pick: { readonly current: KeycodeGridProps['onPick'] };
  readonly onFocus: (at: number) => void;
}

/** The palette renders whenever the pointer reaches another key, and has over a hundred of these. */
const KeycodeButton = memo(function KeycodeButton(props: KeycodeButtonProps): ReactNode {
  const { info, at, pick, onPoint, onFocus } = props;
  const { label, topLabel, bottomLabel } = info.legend;
  return (
    <button
      type="button"
      className={styles.key}
      data-size={sizeOf(label)}
      aria-label={props.name}
      title={props.tooltip}
      aria-current={props.isCurrent}
      tabIndex={props.isTabStop ? 0 : -1}
      onClick={() => pick.current(info.value)}
      onPointerEnter={() => onPoint(info)}
      onPointerLeave={() => onPoint(undefined)}
      onFocus={() => (onFocus(at), onPoint(info))}
      onBlur={() => onPoint(undefined)}
    >
      {topLabel && <small>{topLabel}</small>}
      <span>{label || '∅'}</span>
      {bottomLabel && <small>{bottomLabel}</small>}
    </button>
  );
});

/** One group of the palette: a single tab stop, with arrow keys inside. */
export function KeycodeGrid(props: KeycodeGridProps): ReactNode {
  const { title, keys, current, explain, tooltip, onPoint } = props;
  const [focused, setFocused] = useState(0);
  const pick = useLatest(props.onPick);
  return (
    <section className={styles.group}>
      <h2>{title}</h2>
      <div role="toolbar" aria-label={title} className={styles.grid} onKeyDown={moveFocus}>
        {keys.map((info, at) => (
          <KeycodeButton
            key={`${info.code}/${at}`}
            {...{ info, at, pick, onPoint }}
            name={`${explain(info)} (${info.code})`}
            tooltip={tooltip(info)}
            isCurrent={info.value === current}
            isTabStop={at === Math.min(focused, keys.length - 1)}
            onFocus={setFocused}
          />
        ))}
      </div>
    </section>
  );
}
