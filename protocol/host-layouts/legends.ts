import { encodeKeycode, type Modifier, type Numbering } from '../keycodes';
import type { Face, HostLegends } from '../keycodes/describe';
import { Key, type Keystroke } from '../macros/keystrokes';
import type { Entry, ListedLayout } from './layout';

const CHOOSERS: Readonly<Partial<Record<Modifier, number>>> = {
  LALT: Key.leftAlt,
  RALT: Key.rightAlt,
  RCTL: Key.rightCtrl,
};

/** Space and the number pad keep their names, which say more than their characters do. */
const NAMED_KEYS = [0x2c, 0x63, 0x85];

/** Marks and spaces show nothing by themselves. */
function shown(character: string): string {
  if (/\p{M}/u.test(character)) return `◌${character}`;
  if (!/[\p{C}\p{Z}]/u.test(character)) return character;
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Turkish pairs i with İ, and ı with I. */
const isCapitalOf = (capital: string, small: string): boolean =>
  capital !== small && [small.toUpperCase(), small.toLocaleUpperCase('tr')].includes(capital);

function typing({ character, isDead }: Entry): Face {
  const name = shown(character);
  return {
    legend: { label: name },
    description: { key: isDead ? 'form.dead' : 'key.types', params: { name } },
  };
}

function modifiersOf({ shift, chooser }: Keystroke): Modifier[] {
  const held = (['LALT', 'RALT', 'RCTL'] as const).filter((mod) => CHOOSERS[mod] === chooser);
  // A keycode's modifiers are all on one side.
  return shift ? [held[0]?.startsWith('R') ? 'RSFT' : 'LSFT', ...held] : held;
}

/** How keycodes read under a layout. */
export function legendsOf(layout: ListedLayout): HostLegends {
  function capitalOn(key: number): string | undefined {
    const [plain, shifted] = [false, true].map(
      (shift) => layout.entryOf({ key, shift })?.character,
    );
    return plain && shifted && isCapitalOf(shifted, plain) ? shifted : undefined;
  }

  function plainFace(key: number): Face | undefined {
    const label = layout.labels[key];
    if (label)
      return { legend: { label }, description: { key: 'key.named', params: { name: label } } };
    const plain = NAMED_KEYS.includes(key) ? undefined : layout.entryOf({ key, shift: false });
    if (!plain) return undefined;
    const capital = capitalOn(key);
    if (capital) return typing({ ...plain, character: capital });
    const shifted = layout.entryOf({ key, shift: true });
    const face = typing(plain);
    if (!shifted) return face;
    const legend = { ...face.legend, topLabel: shown(shifted.character) };
    const params = { name: legend.label, shifted: legend.topLabel };
    return {
      legend,
      description: plain.isDead ? face.description : { key: 'form.symbols', params },
    };
  }

  return {
    faceOf(key, mods) {
      if (mods.length === 0) return plainFace(key);
      const [other, ...more] = mods.filter((mod) => !mod.endsWith('SFT'));
      const chooser = other && CHOOSERS[other];
      // Shift with a letter stays a combination, or it would look like the letter's own key.
      if (more.length > 0 || (other ? !chooser : capitalOn(key))) return undefined;
      const entry = layout.entryOf({
        key,
        chooser,
        shift: mods.some((mod) => mod.endsWith('SFT')),
      });
      return entry && typing(entry);
    },

    groupsOf(numbering: Numbering) {
      const valueOf = ({ stroke }: Entry): number => {
        const mods = modifiersOf(stroke);
        return mods.length === 0
          ? stroke.key
          : encodeKeycode({ kind: 'modified', mods, key: stroke.key }, numbering);
      };
      const groupOf = ({
        stroke: { key, shift, chooser },
        character,
      }: Entry): string | undefined => {
        if (chooser) return 'altGr';
        if (shift) return capitalOn(key) ? undefined : 'shifted';
        if (NAMED_KEYS.includes(key)) return undefined;
        if (key >= 0x1e && key <= 0x27) return 'digits';
        return /\p{L}/u.test(character) ? 'letters' : 'punctuation';
      };
      const group = (id: string): Entry[] =>
        layout.entries.filter((entry) => groupOf(entry) === id);
      const letters = group('letters').sort((a, b) => a.character.localeCompare(b.character, 'en'));
      const inputMethod = Object.keys(layout.labels).map(Number);
      return {
        letters: letters.map(valueOf),
        digits: group('digits').map(valueOf),
        punctuation: [...group('punctuation').map(valueOf), ...inputMethod],
        shifted: group('shifted').map(valueOf),
        altGr: group('altGr').map(valueOf),
      };
    },
  };
}
