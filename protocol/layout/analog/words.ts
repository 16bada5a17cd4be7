import type { Problem, ProblemParams } from '../../problem';
import { rowColOf } from '../../row-col';
import type { AnalogChange } from './difference';
import { analogPhrases } from './problems';
import { MOVES, type Pair, pointOf, type Role, TRAVEL_FIELDS, type Travels } from './profiles';

/** A language, and the names of one keyboard's keys. */
export interface AnalogWording {
  readonly text: (phrase: Problem) => string;
  readonly cols: number;
  readonly keycodeName: (keycode: number) => string;
  /** What a key is known by. One that has no name goes by its row and column. */
  readonly keyName?: (at: number) => string | undefined;
}

type Phrase = keyof typeof analogPhrases.templates;

const say = ({ text }: AnalogWording, phrase: Phrase, params?: ProblemParams): string =>
  text(analogPhrases.problem(phrase, params));

export function keyAt(at: number, wording: AnalogWording): string {
  const { cols, keyName } = wording;
  return keyName?.(at) || say(wording, 'say-key', rowColOf(at, cols));
}

function travelWords(travels: Partial<Travels>, wording: AnalogWording): string {
  const words = TRAVEL_FIELDS.flatMap((field) => {
    const value = travels[field];
    if (value === undefined) return [];
    if (field === 'enabled') return say(wording, value ? 'say-rapid' : 'say-fixed');
    return say(wording, `say-${field}`, { travel: Number(value) });
  });
  return words.join(say(wording, 'say-comma')) || say(wording, 'say-inherits');
}

const POINT_PHRASES = [undefined, 'say-down', 'say-up', 'say-tap'] as const;

/** A move that only another program sets gets its number, so that two never read alike. */
function moveWords(move: number, wording: AnalogWording): string {
  const phrase = POINT_PHRASES[pointOf(move)];
  const words = phrase ? say(wording, phrase) : '–';
  return MOVES.includes(move) ? words : `${words} [${move}]`;
}

function roleWords(role: Role | undefined, wording: AnalogWording): string {
  if (role?.kind === 'gamepad') return say(wording, 'say-gamepad', { control: role.control });
  if (role?.kind !== 'dks') return say(wording, role ? 'say-toggle' : 'say-plain');
  const comma = say(wording, 'say-comma');
  const actions = role.actions
    .filter(({ key, moves }) => key !== 0 || moves.some(Boolean))
    .map(({ key, moves }) => {
      const steps = moves.map((move) => moveWords(move, wording));
      return `${wording.keycodeName(key)} (${steps.join(comma)})`;
    });
  const params = { travels: role.actuation.join(' / '), actions: actions.join(comma) || '–' };
  return say(wording, 'say-dks', params);
}

export function ruleWords({ first, second, rule }: Pair, wording: AnalogWording): string {
  const keys = { first: keyAt(first, wording), second: keyAt(second, wording) };
  return say(wording, `rule-${rule}`, keys);
}

export function pairWords(pair: Pair | null, wording: AnalogWording): string {
  if (!pair) return say(wording, 'say-no-pair');
  const keys = { first: keyAt(pair.first, wording), second: keyAt(pair.second, wording) };
  return say(wording, 'say-keys', { ...keys, rule: ruleWords(pair, wording) });
}

/** Commands count profiles and slots from 0, and people from 1. */
export function placeWords(change: AnalogChange, wording: AnalogWording): string {
  if (change.place === 'active') return say(wording, 'say-active');
  const at = 'at' in change ? change.at : 0;
  const params = { number: change.profile + 1, key: keyAt(at, wording), slot: at + 1 };
  return say(wording, `say-${change.place}`, params);
}

/** One end of a change. Of the global values, it names those that differ. */
export function valueWords(
  change: AnalogChange,
  end: 'from' | 'to',
  wording: AnalogWording,
): string {
  switch (change.place) {
    case 'active':
      return String(change[end] + 1);
    case 'name':
      return change[end] ? JSON.stringify(change[end]) : say(wording, 'say-unnamed');
    case 'global': {
      const fields = TRAVEL_FIELDS.filter((field) => change.from[field] !== change.to[field]);
      const shown = fields.map((field) => [field, change[end][field]] as const);
      return travelWords(fields.length > 0 ? Object.fromEntries(shown) : change[end], wording);
    }
    case 'travels':
      return travelWords(change[end], wording);
    case 'role':
      return roleWords(change[end], wording);
    case 'pair':
      return pairWords(change[end], wording);
  }
}
