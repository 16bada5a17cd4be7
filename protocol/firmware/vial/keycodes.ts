import { OLD_VIAL_NUMBERING } from '../../keycodes';
import { parseIfValid } from '../../keycodes/parse';
import type { Firmware } from '../driver';
import type { Build } from './entries';
import { VialProtocol } from './ids';

/** Which keycodes a build of this protocol has. */
export function keycodesOf(
  protocol: number,
  { counts, hasCapsWord, hasLayerLock }: Build,
): Pick<Firmware, 'numbering' | 'unlistedKeys'> {
  const numbering = protocol >= VialProtocol.renumbered ? 12 : OLD_VIAL_NUMBERING;
  const names = [
    ...(hasCapsWord ? [] : ['CW_TOGG']),
    ...(hasLayerLock ? [] : ['QK_LLCK']),
    ...(counts.altRepeatKeys > 0 ? [] : ['QK_REP', 'QK_AREP']),
  ];
  return { numbering, unlistedKeys: names.flatMap((name) => parseIfValid(name, numbering) ?? []) };
}
