import { type ReactNode, useMemo } from 'react';
import { visibleKeys } from '../../../protocol/definitions/layout';
import type { Layouts } from '../../../protocol/definitions/types';
import { Keyboard2D } from '../../keyboard/Keyboard2D';
import { useKeycapTheme } from '../../keyboard/use-keycap-theme';
import styles from './Finding.module.css';

interface PreviewProps {
  readonly layouts: Layouts;
  readonly label: string;
  /** Legends for the first keys. */
  readonly legends?: readonly (string | undefined)[];
}

/** React 18 does not know this attribute. It keeps the keys out of the tab order. */
const INERT = { inert: '' };

/** A keyboard to look at, and not to use. */
export function Preview({ layouts, label, legends = [] }: PreviewProps): ReactNode {
  const theme = useKeycapTheme();
  const keys = useMemo(() => visibleKeys(layouts, []), [layouts]);
  return (
    <div role="img" aria-label={label} className={styles.picture}>
      <div {...INERT}>
        <Keyboard2D
          isInert
          keys={keys}
          theme={theme}
          label={label}
          face={(key) => ({ label: legends[keys.indexOf(key)] ?? '', name: label })}
        />
      </div>
    </div>
  );
}
