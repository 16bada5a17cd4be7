import type { KeyboardEvent, ReactNode } from 'react';
import { KeywrightError, withCause } from '../../protocol/problem';
import styles from './NumberField.module.css';
import { fieldProblems } from './problems';
import { type NumberRange, readNumber } from './read-number';
import { useTypedText } from './use-typed-text';

const DIRECTIONS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

interface NumberFieldProps extends NumberRange {
  readonly label: string;
  /** Undefined where there is no one value to show. */
  readonly value: number | undefined;
  /** What the up and down arrows add. Without it they do nothing. */
  readonly step?: number;
  readonly placeholder?: string;
  readonly disabled?: boolean;
  /** Gives false, after saying why, if the value was not taken. */
  readonly onChange: (value: number) => unknown;
}

/** Edits a number in place; `useTypedText` says when. The browser's own field drops a comma. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, min, max, decimals = 0, step, placeholder, disabled, onChange } = props;
  const saved = value?.toFixed(decimals) ?? '';
  const { text, setText, onBlur, onKeyDown } = useTypedText(label, saved, (typed) => {
    if (typed.trim() === saved) return true;
    const { value: wanted, problem } = readNumber(typed, props);
    if (!problem) return wanted === value || onChange(wanted);
    throw new KeywrightError(withCause(fieldProblems.problem('not-changed', { label }), problem));
  });
  const shown = readNumber(text, props).value;

  function stepByArrow(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    if (!step || !direction || shown === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    setText(Math.min(max, Math.max(min, shown + direction * step)).toFixed(decimals));
  }

  return (
    <input
      {...{ placeholder, disabled, onBlur }}
      {...(step && {
        role: 'spinbutton',
        'aria-valuemin': min,
        'aria-valuemax': max,
        'aria-valuenow': shown,
      })}
      className={styles.field}
      aria-label={label}
      inputMode={decimals > 0 ? 'decimal' : 'numeric'}
      autoComplete="off"
      value={text}
      onChange={({ target }) => setText(target.value)}
      onFocus={({ target }) => target.select()}
      onKeyDown={(event) => {
        stepByArrow(event);
        onKeyDown(event);
      }}
    />
  );
}
