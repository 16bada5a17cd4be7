import { type HostLayout, Key, type Keystroke, US_LAYOUT } from '../macros/keystrokes';
import { accentedBy } from './accents';
import { KEY_LABELS, LEVELS, TABLE_KEYS } from './table';

export interface Entry {
  readonly stroke: Keystroke;
  readonly character: string;
  readonly isDead: boolean;
}

/** A layout other than US, from the table. */
export interface ListedLayout extends HostLayout {
  /** Level by level, so the simplest way to a character comes first. */
  readonly entries: readonly Entry[];
  readonly labels: Readonly<Record<number, string>>;
  entryOf(stroke: Keystroke): Entry | undefined;
  /** The keystrokes that type a character. There are two when the first is a dead key. */
  keystrokesOf(character: string): readonly Keystroke[] | undefined;
}

/** These characters are on the same keys in every layout. */
const FIXED_CHARACTERS = [...' \n\t\b\x1b\x7f'];
/** Computers cannot tell this ISO key from the backslash key. */
const NON_US_HASH = 0x32;

/** Undefined for US, and for an id that the table lacks. */
export function hostLayoutOf(id: string): ListedLayout | undefined {
  const levels = Object.hasOwn(LEVELS, id) ? LEVELS[id] : undefined;
  if (!levels) return undefined;
  const isMac = id.includes('_mac');
  const entries = entriesOf(levels, isMac ? Key.leftAlt : Key.rightAlt);

  const idOf = ({ key, shift, chooser = 0 }: Keystroke): string =>
    // A Mac's two Option keys do the same.
    [
      key === NON_US_HASH ? Key.backslash : key,
      shift,
      isMac && chooser === Key.rightAlt ? Key.leftAlt : chooser,
    ].join();
  const byStroke = new Map(entries.map((entry) => [idOf(entry.stroke), entry]));
  const entryOf = (stroke: Keystroke): Entry | undefined => byStroke.get(idOf(stroke));

  function accentsOf(stroke: Keystroke): Map<string, string> | undefined {
    const entry = entryOf(stroke);
    return entry?.isDead ? accentedBy(id, entry.character) : undefined;
  }

  const ways = new Map<string, readonly Keystroke[]>();
  const offer = (character: string, ...strokes: (Keystroke | undefined)[]): void => {
    if (!ways.has(character) && strokes.every((stroke) => stroke !== undefined))
      ways.set(character, strokes);
  };
  for (const character of FIXED_CHARACTERS) offer(character, US_LAYOUT.keystrokeOf(character));
  for (const { character, stroke, isDead } of entries) if (!isDead) offer(character, stroke);
  const direct = new Map([...ways].map(([character, [stroke]]) => [character, stroke]));
  for (const { stroke, character } of entries) {
    for (const [next, accented] of accentsOf(stroke) ?? [])
      offer(accented, stroke, next === character ? stroke : direct.get(next));
  }

  return {
    entries,
    labels: KEY_LABELS[id] ?? {},
    entryOf,
    accentsOf,
    keystrokeOf: (character) => direct.get(character),
    keystrokesOf: (character) => ways.get(character),
    characterOf: (stroke) =>
      entryOf(stroke)?.character ??
      FIXED_CHARACTERS.find((character) => character === US_LAYOUT.characterOf(stroke)),
  };
}

function entriesOf(levels: readonly string[], altGr: number): Entry[] {
  return levels.flatMap((text, level) => {
    const chooser = [undefined, altGr, Key.rightCtrl][Math.floor(level / 2)];
    return (text.match(/.◌?/gsu) ?? []).flatMap(([character = ' ', mark], at) => {
      const key = TABLE_KEYS[at];
      if (character === ' ' || key === undefined) return [];
      return [{ stroke: { key, shift: level % 2 === 1, chooser }, character, isDead: !!mark }];
    });
  });
}
