import { type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import { KC_A, type KeycodeInfo, type Legend } from '../../../protocol/keycodes';
import { isSecondClick } from '../../ui/second-click';
import { useLatest } from '../../ui/use-latest';
import type { PaletteKey } from './keyboard-shape';
import styles from './Palette.module.css';

interface KeycodeGridProps {
  readonly title: string;
  readonly keys: readonly PaletteKey[];
  readonly current?: number;
  readonly explain: (info: KeycodeInfo) => string;
  readonly tooltip: (info: KeycodeInfo) => string | undefined;
  readonly onPick: (value: number) => void;
  readonly onPoint: (info: KeycodeInfo | undefined) => void;
}

/** The nearest button in the next row, upwards for a `sign` of -1. */
function inNextRow(
  buttons: readonly HTMLElement[],
  from: HTMLElement,
  sign: number,
): HTMLElement | undefined {
  const middle = (button: HTMLElement): number => button.offsetLeft + button.offsetWidth / 2;
  const ahead = (button: HTMLElement): number => (button.offsetTop - from.offsetTop) * sign;
  const cost = (button: HTMLElement): number =>
    2 * ahead(button) +
    Math.max(0, Math.abs(middle(button) - middle(from)) - button.offsetWidth / 2);
  return buttons.filter((button) => ahead(button) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const from = event.target as HTMLButtonElement;
  const at = buttons.indexOf(from);
  const moves: Record<string, () => HTMLElement | undefined> = {
    ArrowRight: () => buttons[at + 1],
    ArrowLeft: () => buttons[at - 1],
    ArrowDown: () => inNextRow(buttons, from, 1),
    ArrowUp: () => inNextRow(buttons, from, -1),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  const move = moves[event.key];
  if (!move) return;
  event.preventDefault();
  move()?.focus();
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

const sizeOnKeyboard = (label: string): string => (widthOf(label) > 2 ? 'word' : 'sign');

/** A Mac's modifiers, for a window in which their keys are too narrow for the words. */
const NARROW = new Map([
  ['Control', 'Ctrl'],
  ['Option', 'Opt'],
]);

interface KeycodeButtonProps extends PaletteKey, Pick<KeycodeGridProps, 'onPoint'> {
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
  const { info, area, caption, at, pick, onPoint, onFocus } = props;
  const { label, topLabel, bottomLabel }: Legend = caption ? { label: caption } : info.legend;
  return (
    <button
      type="button"
      className={styles.key}
      style={{ gridArea: area }}
      data-size={area ? sizeOnKeyboard(label) : sizeOf(label)}
      aria-label={props.name}
      title={props.tooltip}
      aria-current={props.isCurrent}
      tabIndex={props.isTabStop ? 0 : -1}
      onClick={(event) => isSecondClick(event) || pick.current(info.value)}
      onPointerEnter={() => onPoint(info)}
      onPointerLeave={() => onPoint(undefined)}
      onFocus={() => (onFocus(at), onPoint(info))}
      onBlur={() => onPoint(undefined)}
    >
      {topLabel && <small>{topLabel}</small>}
      <span data-narrow={area && NARROW.get(label)}>{label || '∅'}</span>
      {bottomLabel && <small>{bottomLabel}</small>}
    </button>
  );
});

/** One group of the palette: a single tab stop, with arrow keys inside. */
export function KeycodeGrid(props: KeycodeGridProps): ReactNode {
  const { title, keys, current, explain, tooltip, onPoint } = props;
  const [focused, setFocused] = useState(() =>
    Math.max(
      0,
      // Tab enters the keyboard-shaped group at A, from where few arrow presses reach any letter.
      keys.findIndex(({ info }) => info.value === KC_A),
    ),
  );
  const pick = useLatest(props.onPick);
  return (
    <section className={styles.group}>
      <h2>{title}</h2>
      <div role="toolbar" aria-label={title} className={styles.grid} onKeyDown={moveFocus}>
        {keys.map(({ info, area, caption }, at) => (
          <KeycodeButton
            key={`${info.code}/${at}`}
            {...{ info, area, caption, at, pick, onPoint }}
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
