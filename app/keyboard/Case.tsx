import { memo, type ReactElement } from 'react';
import type { Key } from '../../protocol/definitions/types';
import styles from './art.module.css';
import { BEZEL } from './case-shape';
import type { Polygon } from './geometry';
import { footprintOf } from './model';
import { roundedPath, sharpPath } from './svg-path';

interface CaseProps {
  readonly outlines: readonly Polygon[];
  /** The drawn keys. Switches sit in a well; knobs stand on the case. */
  readonly keys: readonly Key[];
}

/** A stroke with round joins grows each outline by the bezel. */
export const Case = memo(function Case({ outlines, keys }: CaseProps): ReactElement {
  const body = roundedPath(outlines, 0.08);
  const well = sharpPath(keys.filter(({ ei }) => ei === undefined).flatMap(footprintOf));
  return (
    <g strokeLinejoin="round">
      <path
        d={body}
        strokeWidth={2 * BEZEL}
        className={styles.caseFront}
        transform="translate(0 .11)"
      />
      <path d={body} strokeWidth={2 * BEZEL} className={styles.caseEdge} />
      <path
        d={body}
        strokeWidth={2 * BEZEL - 0.04}
        className={styles.caseTop}
        transform="translate(0 .008)"
      />
      <path d={well} className={styles.wellEdge} transform="translate(0 .018)" />
      <path d={well} className={styles.well} />
    </g>
  );
});
