// What a locked Vial keyboard drops or alters, by the version of its protocol.
import { sameBytes } from '../../bytes';
import { parseKeycode } from '../../keycodes';
import {
  type Entries,
  ENTRY_KINDS,
  type EntryKind,
  isSameEntry,
  keycodesIn,
} from '../../layout/entries';
import type { Layout, Macros } from '../../layout/layout';
import { VialProtocol } from './ids';

/** Builds of protocol 5 changed what they do with the bootloader key, and do not say so. */
const MIXED_PROTOCOL = 5;

export class LockRules {
  readonly bootKey: number;
  /** Whether it stores the bootloader key when that is written as a single key. */
  readonly takesSingleKey: 'never' | 'maybe' | 'always';

  constructor(private readonly protocol: number) {
    this.bootKey = parseKeycode('QK_BOOT', protocol >= VialProtocol.renumbered ? 12 : 9);
    if (protocol === MIXED_PROTOCOL) this.takesSingleKey = 'maybe';
    else this.takesSingleKey = protocol < MIXED_PROTOCOL ? 'never' : 'always';
  }

  /** The bootloader key would become 0, also where the slot has it already. */
  guardsEntry<Kind extends EntryKind>(kind: Kind, entry: Entries[Kind]): boolean {
    if (this.protocol < MIXED_PROTOCOL) return false;
    const keycodes = keycodesIn(kind, entry);
    // It may set off a combo or an override, but not be the result, which is their last keycode.
    const isOnlyLast = kind === 'combos' || kind === 'keyOverrides';
    return keycodes.slice(isOnlyLast ? -1 : 0).includes(this.bootKey);
  }

  guards(from: Layout, to: Layout): boolean {
    const gainsBootKey = (old?: readonly number[], wanted?: readonly number[]): boolean =>
      Boolean(old && wanted?.some((key, at) => key === this.bootKey && old[at] !== key));
    return (
      (this.takesSingleKey !== 'always' && gainsBootKey(from.keys?.flat(), to.keys?.flat())) ||
      gainsBootKey(from.encoders?.flat(2), to.encoders?.flat(2)) ||
      Boolean(from.macros && to.macros && macrosDiffer(from.macros, to.macros)) ||
      ENTRY_KINDS.some((kind) => this.#guardsSlots(kind, from[kind], to[kind]))
    );
  }

  #guardsSlots<Kind extends EntryKind>(
    kind: Kind,
    from: readonly Entries[Kind][] = [],
    to: readonly Entries[Kind][] = [],
  ): boolean {
    return to.some((entry, at) => {
      const old = from[at];
      return old && !isSameEntry(kind, old, entry) && this.guardsEntry(kind, entry);
    });
  }
}

/** A damaged buffer plays nothing, whatever is left in it. */
function macrosDiffer(from: Macros, to: Macros): boolean {
  const playing = ({ macros, isDamaged }: Macros, at: number): Uint8Array =>
    (isDamaged ? undefined : macros[at]) ?? new Uint8Array();
  return to.macros.some((_, at) => !sameBytes(playing(from, at), playing(to, at)));
}
