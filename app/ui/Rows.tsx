import { type ReactNode, useId } from 'react';
import styles from './Rows.module.css';

/** A scrolling column of labelled controls. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.scroller}>
      <div className={styles.rows}>{children}</div>
    </div>
  );
}

interface RowProps {
  readonly label: string;
  readonly hint?: ReactNode;
  /** Gets the label's id, for the control's `aria-labelledby`. */
  readonly children: (labelId: string) => ReactNode;
}

export function Row({ label, hint, children }: RowProps): ReactNode {
  const labelId = useId();
  return (
    <div className={styles.row}>
      <div className={styles.text}>
        <div id={labelId}>{label}</div>
        {hint && <div className={styles.hint}>{hint}</div>}
      </div>
      <div className={styles.control}>{children(labelId)}</div>
    </div>
  );
}
