import { Fragment, type ReactNode } from 'react';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { Keycap } from '../entries/Keycap';

interface ComboKeysProps {
  readonly keycodes: Keycodes;
  readonly keys: readonly number[];
}

export function ComboKeys({ keycodes, keys }: ComboKeysProps): ReactNode {
  return keys.map((value, at) => (
    <Fragment key={at}>
      {at > 0 && ' + '}
      <Keycap {...{ keycodes, value }} />
    </Fragment>
  ));
}
