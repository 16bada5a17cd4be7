import type { ComponentProps, ReactNode } from 'react';
import { NumberField } from './NumberField';
import styles from './NumberRow.module.css';
import { Row } from './Rows';

interface NumberRowProps extends ComponentProps<typeof NumberField> {
  readonly hint: ReactNode;
  /** A small line under the field, such as its unit and range. */
  readonly below: string;
}

export function NumberRow({ hint, below, ...field }: NumberRowProps): ReactNode {
  return (
    <Row label={field.label} hint={hint}>
      {() => (
        <div className={styles.number}>
          <NumberField {...field} />
          <small>{below}</small>
        </div>
      )}
    </Row>
  );
}
