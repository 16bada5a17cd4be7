import type { ReactNode } from 'react';
import styles from './TwoLines.module.css';

/** A menu item's label, with a fainter line below it. */
export function TwoLines({ label, detail }: { label: string; detail: string }): ReactNode {
  return (
    <div className={styles.lines}>
      <div>{label}</div>
      <div className={styles.detail}>{detail}</div>
    </div>
  );
}
