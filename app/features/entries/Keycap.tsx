import type { ReactNode } from 'react';
import type { Keycodes } from '../../keycodes/use-keycodes';
import styles from './Entries.module.css';
import { useKeyName } from '../../keycodes/use-key-name';

interface KeycapProps {
  readonly keycodes: Keycodes;
  readonly value: number;
}

/** A keycode as a small keycap, which can stand in a sentence. */
export function Keycap({ keycodes, value }: KeycapProps): ReactNode {
  const nameOf = useKeyName(keycodes);
  return (
    <kbd className={styles.cap} title={keycodes.explain(keycodes.describe(value))}>
      {nameOf(value)}
    </kbd>
  );
}
