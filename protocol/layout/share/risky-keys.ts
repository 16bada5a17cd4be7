// A layout from a link is a stranger's. One press of some keys would wipe the keyboard or stop it, so
// they are pointed out wherever a keycode can be.
import { shareProblems as problems } from '../../formats/share/problems';
import { decodeKeycode, describeKeycode, KC_TRNS } from '../../keycodes';
import { perNumbering } from '../../keycodes/numbering';
import { parseIfValid } from '../../keycodes/parse';
import { type Problem, withCause } from '../../problem';
import { type Board, positionOf } from '../board';
import { ENTRY_KINDS, keycodesIn } from '../entries';
import type { Layout } from '../layout';
import { entryProblems, layoutProblems } from '../problems';

const RISKS = {
  QK_BOOT: 'risky-boot',
  QK_REBOOT: 'risky-reboot',
  QK_CLEAR_EEPROM: 'risky-erase',
  QK_MAKE: 'risky-make',
} as const;

/** Makers name their own keys freely. "Haptic Reset" and the like do no harm. */
const RISKY_NAME = /boot ?loader|\bdfu\b|eeprom|factory|^reset$/i;

/** A layer full of them must not bury the other notes. */
const MAX_LISTED = 20;

const risksIn = perNumbering(
  (numbering) =>
    new Map(
      Object.entries(RISKS).map(([code, risk]) => [
        parseIfValid(code, numbering),
        problems.problem(risk, { code }),
      ]),
    ),
);

function riskOf({ numbering, definition }: Board, value: number): Problem | undefined {
  const known = risksIn(numbering).get(value);
  const { customKeycodes } = definition.definition;
  if (known || !customKeycodes) return known;
  const parts = decodeKeycode(value, numbering);
  const { name = '', title = '' } = (parts.kind === 'custom' && customKeycodes[parts.index]) || {};
  const code = [title, name].find((text) => RISKY_NAME.test(text));
  return code === undefined ? undefined : problems.problem('risky-custom', { code });
}

/** An owner knows a key by what it types on the first layer. */
function keyPlace(board: Board, { keys }: Layout, layer: number, at: number): Problem {
  const position = positionOf(board, layer, at);
  const base = keys?.[0]?.[at] ?? 0;
  const { customKeycodes } = board.definition.definition;
  const name = describeKeycode(base, { numbering: board.numbering, customKeycodes }).legend.label;
  return layer > 0 && base > KC_TRNS && name
    ? problems.problem('at-named-key', { ...position, name })
    : layoutProblems.problem('at-key', { ...position });
}

/** One note for each key of the layout that resets or reflashes the keyboard. */
export function riskyKeys(board: Board, layout: Layout): Problem[] {
  const notes: Problem[] = [];
  let count = 0;
  function check(values: readonly number[], place: () => Problem): void {
    for (const value of new Set(values)) {
      const risk = riskOf(board, value);
      if (risk && ++count <= MAX_LISTED) notes.push(withCause(place(), risk));
    }
  }
  layout.keys?.forEach((keys, layer) =>
    keys.forEach((value, at) => check([value], () => keyPlace(board, layout, layer, at))),
  );
  layout.encoders?.forEach((layers, encoder) =>
    layers.forEach(([left, right], layer) => {
      check([left], () => layoutProblems.problem('at-left-turn', { layer, encoder }));
      check([right], () => layoutProblems.problem('at-right-turn', { layer, encoder }));
    }),
  );
  for (const kind of ENTRY_KINDS) {
    layout[kind]?.forEach((entry, index) =>
      check(keycodesIn(kind, entry), () => entryProblems.problem(`at-${kind}`, { index })),
    );
  }
  for (const { layer, row, col, actions } of layout.actuation?.dks ?? []) {
    const values = actions.map(({ key }) => key);
    check(values, () => problems.problem('at-keystroke', { layer, row, col }));
  }
  for (const { label, value, isKeycode } of Object.values(layout.settings?.values ?? {})) {
    if (isKeycode) check([value].flat(), () => problems.problem('at-setting', { label }));
  }
  if (count > MAX_LISTED) notes.push(problems.problem('risky-more', { count: count - MAX_LISTED }));
  return notes;
}
