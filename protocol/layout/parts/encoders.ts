import { encoderCount } from '../../definitions/layout';
import type { Turn } from '../places';
import type { Problem } from '../../problem';
import { type EncoderMap, readEncoders, writeTurn } from '../../features/encoders/turns';
import { named } from '../../features/keymap/keycode-input';
import { mergeLists, type Part } from '../part';
import { backupProblems as problems } from '../../features/backups/problems';
import { isBlank, loadKeycode, parseSaved, saveKeycode } from './keycode-text';

type Turns<Value> = readonly (readonly (readonly [Value, Value])[])[];

const placeOf =
  ({ layer, encoder, clockwise }: Turn) =>
  (): Problem =>
    problems.problem(clockwise ? 'at-right-turn' : 'at-left-turn', { layer, encoder });

const valueAt = <Value>(turns: Turns<Value> | undefined, turn: Turn): Value | undefined =>
  turns?.[turn.encoder]?.[turn.layer]?.[Number(turn.clockwise)];

function mapTurns<From, To>(
  turns: Turns<From>,
  convert: (value: From, turn: Turn) => To,
): [To, To][][] {
  return turns.map((layers, encoder) =>
    layers.map(([left, right], layer) => [
      convert(left, { encoder, layer, clockwise: false }),
      convert(right, { encoder, layer, clockwise: true }),
    ]),
  );
}

function changedTurns(from: EncoderMap, to: EncoderMap): (Turn & { old: number; value: number })[] {
  return mapTurns(to, (value, turn) => ({ ...turn, value, old: valueAt(from, turn) ?? value }))
    .flat(2)
    .filter(({ old, value }) => old !== value);
}

export const encodersPart: Part<EncoderMap> = {
  name: 'encoders',
  isExpected: ({ definition }) => encoderCount(definition.layouts) > 0,

  async read(keyboard) {
    const value = await readEncoders(keyboard);
    if (value) keyboard.publish('encoders', { status: 'ready', value });
    return value;
  },

  shownAs: 'encoders',
  known: ({ state: { encoders } }) => (encoders?.status === 'ready' ? encoders.value : undefined),

  save: (map, keyboard, warn) => ({
    encoders: mapTurns(map, (value, turn) => saveKeycode(keyboard, value, placeOf(turn), warn)),
  }),

  check(fitting, current) {
    const { encoders = [] } = fitting.file;
    const count = fitting.keyboard.state.layerCount;
    const parsed = mapTurns(encoders, (text, turn) => parseSaved(fitting, text, placeOf(turn)));
    for (const [encoder, layers] of parsed.entries()) {
      const used = layers.flatMap((pair, layer) => (pair.every(isBlank) ? [] : layer));
      if (current?.[encoder]) {
        for (const layer of used.filter((each) => each >= count)) {
          const what = problems.problem('surplus-layer', { layer, count });
          fitting.leaveOut(what, problems.problem('wrong-key-count'));
        }
      } else if (used.length > 0) {
        fitting.note(problems.problem('surplus-encoder', { encoder }));
      }
    }
    if (!current || encoders.length === 0) return undefined;
    return mapTurns(current, (value, turn) => {
      const text = valueAt(encoders, turn);
      return text === undefined ? value : (loadKeycode(fitting, text, placeOf(turn)) ?? value);
    });
  },

  diff: (from, to, keyboard) =>
    changedTurns(from, to).map(({ old, value, ...turn }) => ({
      part: 'encoders',
      ...turn,
      from: named(keyboard, old).name,
      to: named(keyboard, value).name,
    })),

  merge: (map, choose) =>
    mergeLists(map, (layers) =>
      mergeLists(layers, (turns) => mergeLists(turns, choose) as [number, number]),
    ),

  async write(keyboard, from, to) {
    for (const turn of changedTurns(from, to)) await writeTurn(keyboard, turn, turn.value);
  },
};
