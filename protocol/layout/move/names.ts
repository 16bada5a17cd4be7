// Makers' own keys. Their numbers mean something else on every keyboard, so only their names count.
import type { CustomKeycode } from '../../definitions/types';
import { decodeKeycode, describeKeycode, formatKeycode, macModifierNamed } from '../../keycodes';
import { FIRST_UNICODE, rangesOf } from '../../keycodes/ranges';
import type { Board } from '../board';
import { englishFor, keyName } from '../words/wording';

const MAX_LISTED = 24;

/** The key's place in the definition's list. From protocol 12 on, that runs into the keymap's own. */
function customIndexOf(value: number, { numbering }: Board): number | undefined {
  const [first, size] = rangesOf(numbering).custom;
  const end = numbering >= 12 ? FIRST_UNICODE : first + size;
  return value >= first && value < end ? value - first : undefined;
}

/** Whether only the keyboard's own firmware knows what the keycode does. */
export const isMakersKey = (value: number, board: Board): boolean =>
  customIndexOf(value, board) !== undefined ||
  decodeKeycode(value, board.numbering).kind === 'unknown';

/** Signs stay, since "Speed +" is not "Speed -". Definitions fill unused entries with dots. */
function spellingsOf(entry: CustomKeycode | undefined): string[] {
  return [entry?.name, entry?.title, entry?.shortName].map((text = '') =>
    /[\p{L}\p{N}]/u.test(text) ? text.toLowerCase().replace(/[\s_]+/g, '') : '',
  );
}

/** The name, title and short name of a maker's key, in a form to compare. One that it lacks is empty. */
export function spellingsOfKey(value: number, board: Board): string[] {
  const { customKeycodes } = board.definition.definition;
  return spellingsOf(customKeycodes?.[customIndexOf(value, board) ?? -1]);
}

/** Alt for a maker's "Left Option", and so on. */
export const standardKeyFor = (value: number, board: Board): number | undefined =>
  spellingsOfKey(value, board).flatMap((name) => macModifierNamed(name) ?? [])[0];

/** The board's own key with that name or title. A short name such as "Mode" is too little to go by. */
export function findMakersKey(spellings: readonly string[], board: Board): number | undefined {
  const [first] = rangesOf(board.numbering).custom;
  const wanted = spellings.slice(0, 2).filter(Boolean);
  const scores = (board.definition.definition.customKeycodes ?? []).map((entry, index) => {
    const own = spellingsOf(entry).slice(0, 2);
    const hasNumber = customIndexOf(first + index, board) === index;
    return hasNumber ? wanted.filter((text) => own.includes(text)).length : 0;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? first + scores.indexOf(best) : undefined;
}

/** A key's name for a note. It has no words of ours in it, since the page translates notes. */
export function nameOfKey(value: number, board: Board): string {
  const { customKeycodes } = board.definition.definition;
  if (spellingsOfKey(value, board).some(Boolean)) {
    const { name, title, shortName } = customKeycodes?.[customIndexOf(value, board) ?? -1] ?? {};
    return (name?.trim() || title || shortName || '').replace(/\s+/g, ' ').trim();
  }
  const { kind } = decodeKeycode(value, board.numbering);
  if (kind === 'macro') return describeKeycode(value, board).legend.label;
  const isSimple = value > 0 && (kind === 'plain' || kind === 'modified');
  return isSimple ? keyName(value, englishFor(board)) : formatKeycode(value, board.numbering);
}

export function listKeys(values: Iterable<number>, board: Board): string {
  const names = [...new Set([...values].map((value) => nameOfKey(value, board)))];
  const more = names.length > MAX_LISTED ? `, … (+${names.length - MAX_LISTED})` : '';
  return names.slice(0, MAX_LISTED).join(', ') + more;
}
