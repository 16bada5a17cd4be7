import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Move.module.css';

interface TrayProps {
  /** Keys of the old keyboard, as `row,col`. */
  readonly ids: readonly string[];
  readonly picked: string | undefined;
  readonly nameOf: (id: string) => string;
  readonly onPick: (id: string) => void;
  readonly onPoint: (id: string | undefined) => void;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** The keys that have no place. It may hold dozens, so it is one tab stop, and arrows move in it. */
export function Tray({ ids, picked, nameOf, onPick, onPoint }: TrayProps): ReactNode {
  const { t } = useTranslation('move');
  const headingId = useId();
  const [focused, setFocused] = useState(0);
  const stop = Math.min(focused, ids.length - 1);

  function step(event: KeyboardEvent<HTMLElement>): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[stop + by]?.focus();
  }

  return (
    <>
      <h3 id={headingId}>
        {t('tray')} <b>{ids.length}</b>
      </h3>
      <p>{ids.length > 0 ? t('trayHint') : t('trayEmpty')}</p>
      <div
        role="toolbar"
        aria-labelledby={headingId}
        className={styles.tray}
        hidden={ids.length === 0}
        onKeyDown={step}
      >
        {ids.map((id, at) => (
          <button
            key={id}
            type="button"
            tabIndex={at === stop ? 0 : -1}
            aria-pressed={id === picked}
            onClick={() => onPick(id)}
            onFocus={() => [setFocused(at), onPoint(id)]}
            onPointerEnter={() => onPoint(id)}
            onPointerLeave={() => onPoint(undefined)}
          >
            {nameOf(id)}
          </button>
        ))}
      </div>
    </>
  );
}
