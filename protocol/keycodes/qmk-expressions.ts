// QMK pastes each key of a keymap.json into C. So names are case-sensitive, numbers are those of
// today's QMK, and a form cuts its key down to the bits that it has room for.
import { evaluateC, type Scope } from './c-expressions';
import { convertKeycode } from './codec';
import { modifiersNamed, packModifiers } from './modifiers';
import { namesOf } from './names';
import { type Numbering, viaProtocolOf } from './numbering';
import { parseIfValid } from './parse';
import { LAYER_ACTIONS } from './parts';
import { refusalOf, type Refuse } from './problems';
import { FIRST_UNICODE, rangesOf, USER_KEYS } from './ranges';
import { CODE_POINTS, MAP_ENTRIES, PAIR_ENTRIES, pairValue } from './unicode';

/** The numbering of the QMK that compiles a keymap. */
export const QMK_NUMBERING: Numbering = 13;

/** Names that a keymap adds to QMK's own, each with the expression that it stands for. */
export type ExtraNames = ReadonlyMap<string, string>;

const MODIFIER_BITS = 0x1f;
const TAP_LAYERS = 16;
const FIRST_MODIFIER_KEY = 0xe0;
/** A language's names stand on each other only two or three deep. */
const MAX_DEPTH = 8;

const firstOf = (range: keyof ReturnType<typeof rangesOf>): number =>
  rangesOf(QMK_NUMBERING)[range][0];

const RANGE_STARTS = new Map([
  ['QK_BASIC', 0],
  ['QK_MODS', 0x100],
  ['QK_MOD_TAP', firstOf('mod-tap')],
  ['QK_LAYER_TAP', firstOf('layer-tap')],
  ['QK_LAYER_MOD', firstOf('layer-mod')],
  ['QK_TO', firstOf('TO')],
  ['QK_MOMENTARY', firstOf('MO')],
  ['QK_DEF_LAYER', firstOf('DF')],
  ['QK_TOGGLE_LAYER', firstOf('TG')],
  ['QK_ONE_SHOT_LAYER', firstOf('OSL')],
  ['QK_ONE_SHOT_MOD', firstOf('one-shot-mod')],
  ['QK_LAYER_TAP_TOGGLE', firstOf('TT')],
  ['QK_PERSISTENT_DEF_LAYER', firstOf('PDF')],
  ['QK_SWAP_HANDS', firstOf('swap-hands')],
  ['QK_TAP_DANCE', firstOf('tap-dance')],
  ['QK_MACRO', firstOf('macro')],
  ['QK_KB', firstOf('custom')],
  ['QK_USER', USER_KEYS[0]],
  ['SAFE_RANGE', USER_KEYS[0]],
  ['QK_UNICODE', FIRST_UNICODE],
]);

/** Both hands' bits, as a report has them. */
const MODIFIER_MASKS = new Map(
  ['CTRL', 'SHIFT', 'ALT', 'GUI'].map((name, at) => [`MOD_MASK_${name}`, 0x11 << at]),
);

function fieldNamed(name: string | undefined, refuse: Refuse): number | undefined {
  const mods = name === undefined ? undefined : modifiersNamed(name);
  return mods && packModifiers(mods, refuse);
}

/** What a name of QMK's, a retired one, or one of VIA's stands for. */
function constantNamed(name: string, refuse: Refuse): number | undefined {
  const key = namesOf(QMK_NUMBERING).byName.get(name.toUpperCase());
  if (key) return key.names.includes(name) ? key.value : undefined;
  if (name !== name.toUpperCase()) return undefined;
  const shifted = fieldNamed(/^QK_([LR](?:CTL|SFT|ALT|GUI))$/.exec(name)?.[1], refuse);
  return (
    RANGE_STARTS.get(name) ??
    MODIFIER_MASKS.get(name) ??
    fieldNamed(/^MOD_(\w+)$/.exec(name)?.[1], refuse) ??
    (shifted && shifted << 8) ??
    parseIfValid(name.replace(/^MACRO_/, 'MC_'), QMK_NUMBERING)
  );
}

/** VIA's `MACRO` and `CUSTOM` are not QMK's, but files that were converted from VIA's have them. */
const NUMBERED = new Map<string, keyof ReturnType<typeof rangesOf>>([
  ...LAYER_ACTIONS.map((action) => [action, action] as const),
  ['TD', 'tap-dance'],
  ['MACRO', 'macro'],
  ['CUSTOM', 'custom'],
]);

function applyForm(name: string, args: readonly number[], refuse: Refuse): number | undefined {
  const within = (number: number, size: number): number =>
    number >= 0 && number < size ? number : refuse('keycode-out-of-range', { max: size - 1 });
  const modTap = (mods: number, key: number): number =>
    firstOf('mod-tap') | ((mods & MODIFIER_BITS) << 8) | (key & 0xff);
  const [first = 0, second = 0] = args;

  if (args.length === 2) {
    if (name === 'MT') return modTap(first, second);
    if (name === 'LT') {
      return firstOf('layer-tap') | (within(first, TAP_LAYERS) << 8) | (second & 0xff);
    }
    if (name === 'LM') {
      return firstOf('layer-mod') | (within(first, TAP_LAYERS) << 5) | (second & MODIFIER_BITS);
    }
    if (name !== 'UP' && name !== 'XP') return undefined;
    return pairValue(within(first, PAIR_ENTRIES), within(second, PAIR_ENTRIES));
  }
  if (args.length !== 1) return undefined;
  const numbered = NUMBERED.get(name);
  if (numbered) return firstOf(numbered) + within(first, rangesOf(QMK_NUMBERING)[numbered][1]);
  if (name === 'OSM') return firstOf('one-shot-mod') | (first & MODIFIER_BITS);
  if (name === 'SH_T') return firstOf('swap-hands') | (first & 0xff);
  if (name === 'UC') return FIRST_UNICODE + within(first, CODE_POINTS);
  if (name === 'UM' || name === 'X') return FIRST_UNICODE + within(first, MAP_ENTRIES);
  if (name === 'MOD_BIT') return 1 << within(first - FIRST_MODIFIER_KEY, 8);
  const held = fieldNamed(/^(\w+)_T$/.exec(name)?.[1], refuse);
  if (held) return modTap(held, first);
  const added = fieldNamed(name, refuse);
  return added && (added << 8) | first;
}

/** QMK Configurator puts this around whatever was typed by hand. */
const withoutAny = (text: string): string => /^ANY\((.*)\)$/s.exec(text)?.[1]?.trim() ?? text;

function evaluate(text: string, extra: ExtraNames, refuse: Refuse): number {
  const known = new Map<string, number>();
  const scopeAt = (depth: number): Scope => ({
    refuse: () => refuse('keycode-not-qmk'),
    call: (name, args) => applyForm(name, args, refuse) ?? refuse('keycode-not-qmk'),
    constant(name) {
      const meaning = depth < MAX_DEPTH ? extra.get(name) : undefined;
      const value =
        known.get(name) ??
        (meaning ? evaluateC(meaning, scopeAt(depth + 1)) : constantNamed(name, refuse)) ??
        refuse('keycode-not-qmk');
      known.set(name, value);
      return value;
    },
  });
  const value = evaluateC(text, scopeAt(0));
  return value >= 0 && value <= 0xffff ? value : refuse('keycode-out-of-range', { max: 0xffff });
}

/** The keycode in `numbering`. Throws a KeywrightError that names the text. */
export function parseQmkKeycode(
  text: string,
  numbering: Numbering,
  extra: ExtraNames = new Map(),
): number {
  const refuse = refusalOf(() => text.trim());
  const unavailable = (): never =>
    refuse('keycode-unavailable', { numbering: viaProtocolOf(numbering) });
  const expression = withoutAny(text.trim());
  // A key that QMK has dropped, such as TERM_ON, may still be in an older keyboard's firmware.
  const key = namesOf(QMK_NUMBERING).byName.get(expression);
  if (key && key.value === undefined && !extra.has(expression)) {
    return parseIfValid(expression, numbering) ?? unavailable();
  }
  const value = evaluate(expression, extra, refuse);
  return convertKeycode(value, QMK_NUMBERING, numbering) ?? unavailable();
}
