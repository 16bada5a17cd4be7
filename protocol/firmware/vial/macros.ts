import type { Numbering } from '../../keycodes';
import { vialMacroFormat } from '../../macros';
import type { Firmware } from '../driver';
import type { Build } from './entries';

export function macroFactsOf(
  protocol: number,
  numbering: Numbering,
  build: Build,
): Pick<Firmware, 'hasMacroDelays' | 'macroVariant' | 'hasMacroKeyFault'> {
  const { hasDelays, variant } = vialMacroFormat(protocol, numbering);
  // No build says how old it is. These came a year after the fault was mended.
  const isRecent = build.counts.altRepeatKeys > 0 || build.hasCapsWord || build.hasLayerLock;
  return {
    hasMacroDelays: hasDelays,
    macroVariant: variant,
    hasMacroKeyFault: variant === 'vial-wide' && !isRecent,
  };
}
