// Entries as sentences, in any language.
import { DANCE_ACTIONS, decodeKeycode, KC_NO } from '../../keycodes';
import { keysOf } from '../combos';
import {
  type AltRepeatKey,
  type Combo,
  type Entries,
  type EntryKind,
  isUnused,
  keycodesIn,
  type KeyOverride,
  type TapDance,
} from '../entries';
import { layersIn, OVERRIDE_OPTIONS, REPEAT_OPTIONS } from '../key-rules';
import { capitalized, keyName, modifierNames, type Wording } from './wording';

export interface Sentence {
  /** It has no full stop. */
  readonly main: string;
  /** What is unusual about it, each as a whole sentence. */
  readonly details: readonly string[];
  readonly isOff?: boolean;
}

const STARTS = ['startsOnTrigger', 'startsOnRequiredMod', 'startsOnForbiddenModUp'] as const;
const ENDS = ['staysReleased', 'survivesOtherKeys'] as const;

const anyOf = (names: readonly string[], { say }: Wording): string =>
  names.reduce((one, other) => say('or', { one, other }));

function tapDance(dance: TapDance, wording: Wording): Sentence {
  const { say } = wording;
  const steps = DANCE_ACTIONS.filter((step) => dance[step] !== KC_NO).map((step) =>
    say(`dance-${step}`, { key: keyName(dance[step], wording) }),
  );
  return { main: steps.join(' · '), details: [say('dance-term', { ms: dance.termMs })] };
}

function combo(entry: Combo, wording: Wording): Sentence {
  const { output } = entry;
  const names = keysOf(entry).map((key) => keyName(key, wording));
  const phrase = names.length === 0 ? 'combo-keyless' : output === KC_NO ? 'combo-silent' : 'combo';
  const params = { keys: names.join(' + '), result: keyName(output, wording) };
  return { main: wording.say(phrase, params), details: [] };
}

function where(mask: number, { say, layerCount, context }: Wording): string {
  const layers = layersIn(mask, layerCount).map((layer) => context.layerNames?.[layer] || layer);
  if (layers.length === 0) return say('on-no-layer');
  if (layers.length === layerCount) return say('on-all-layers');
  return say(layers.length === 1 ? 'on-layer' : 'on-layers', { layers: layers.join(say('comma')) });
}

function overrideDetails(override: KeyOverride, wording: Wording): string[] {
  const { requiredMods, forbiddenMods, hiddenMods, options } = override;
  const { say } = wording;
  const about = (phrase: 'unless-held' | 'still-seen' | 'also-hidden', mask: number): string[] => {
    if (mask === 0) return [];
    const names = modifierNames(mask, wording);
    return [
      say(phrase, { mods: phrase === 'still-seen' ? names.join(' + ') : anyOf(names, wording) }),
    ];
  };
  const lacking = STARTS.filter((start) => !(options & OVERRIDE_OPTIONS[start]));
  return [
    ...about('unless-held', forbiddenMods),
    ...about('still-seen', requiredMods & ~hiddenMods),
    ...about('also-hidden', hiddenMods & ~requiredMods),
    ...lacking.map((start) => say(`not-${start}`)),
    ...ENDS.filter((end) => options & OVERRIDE_OPTIONS[end]).map((end) => say(end)),
  ];
}

function keyOverride(override: KeyOverride, wording: Wording): Sentence {
  const { trigger, replacement, layers, requiredMods, options } = override;
  const names = modifierNames(requiredMods, wording);
  const needsOne = options & OVERRIDE_OPTIONS.needsOneMod && names.length > 1;
  const mods = needsOne ? [`(${anyOf(names, wording)})`] : names;
  const hasKey = trigger !== KC_NO || mods.length === 0;
  return {
    main: wording.say(replacement === KC_NO ? 'override-silent' : 'override', {
      keys: [...mods, ...(hasKey ? [keyName(trigger, wording)] : [])].join(' + '),
      result: keyName(replacement, wording),
      where: where(layers, wording),
    }),
    details: overrideDetails(override, wording),
    isOff: !(options & OVERRIDE_OPTIONS.enabled),
  };
}

function altRepeatKey(
  { lastKey, altKey, allowedMods, options }: AltRepeatKey,
  wording: Wording,
): Sentence {
  const { say, context } = wording;
  const has = (option: keyof typeof REPEAT_OPTIONS): boolean =>
    Boolean(options & REPEAT_OPTIONS[option]);
  const isOnlyFallback = has('isFallback') && lastKey === KC_NO;
  const phrase = isOnlyFallback ? 'repeat-any' : has('isBothWays') ? 'repeat-both-ways' : 'repeat';
  const keys = has('isBothWays') ? [lastKey, altKey] : [lastKey];
  const hasMods =
    allowedMods !== 0 ||
    keys.some((key) => decodeKeycode(key, context.numbering).kind === 'modified');
  const details = [
    has('isFallback') && !isOnlyFallback && say('repeat-fallback'),
    allowedMods !== 0 &&
      say('repeat-allowed', { mods: anyOf(modifierNames(allowedMods, wording), wording) }),
    hasMods && !has('ignoresSides') && say('repeat-sides'),
  ];
  return {
    main: say(phrase, { last: keyName(lastKey, wording), result: keyName(altKey, wording) }),
    details: details.filter((detail) => detail !== false),
    isOff: !has('enabled'),
  };
}

const SENTENCES: { [Kind in EntryKind]: (entry: Entries[Kind], wording: Wording) => Sentence } = {
  tapDances: tapDance,
  combos: combo,
  keyOverrides: keyOverride,
  altRepeatKeys: altRepeatKey,
};

export function sentenceOf<Kind extends EntryKind>(
  kind: Kind,
  entry: Entries[Kind],
  wording: Wording,
): Sentence {
  if (isUnused(kind, entry)) return { main: wording.say('unused'), details: [] };
  const sentence = SENTENCES[kind](entry, wording);
  return { ...sentence, main: capitalized(sentence.main) };
}

/** Both sides of a difference, which never read the same. */
export function describeChange<Kind extends EntryKind>(
  kind: Kind,
  old: Entries[Kind],
  wanted: Entries[Kind],
  wording: Wording,
): { from: string; to: string } {
  const { say, usesCodes } = wording;
  const textOf = (entry: Entries[Kind], ...more: string[]): string => {
    const { main, details, isOff } = sentenceOf(kind, entry, wording);
    const rest = [...details, ...(isOff ? [say('switched-off')] : []), ...more];
    return rest.length > 0 ? say('and-more', { main, rest: rest.join(' ') }) : main;
  };
  const [from, to] = [textOf(old), textOf(wanted)];
  if (from !== to) return { from, to };
  const hasOtherKeys = String(keycodesIn(kind, old)) !== String(keycodesIn(kind, wanted));
  if (hasOtherKeys && !usesCodes)
    return describeChange(kind, old, wanted, { ...wording, usesCodes: true });
  return { from, to: textOf(wanted, say('same-effect')) };
}
