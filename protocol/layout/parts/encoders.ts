import { encoderCount } from '../../definitions/layout';
import { formatKeycode } from '../../keycodes';
import type { Problem } from '../../problem';
import type { EncoderMap } from '../layout';
import { mergeLists, type PartFormat } from '../part-format';
import type { Turn } from '../places';
import { layoutProblems as problems } from '../problems';
import { areBlank, loadKeycode, saveKeycode } from './keycode-text';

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

export function changedTurns(
  from: EncoderMap,
  to: EncoderMap,
): (Turn & { old: number; value: number })[] {
  return mapTurns(to, (value, turn) => ({ ...turn, value, old: valueAt(from, turn) ?? value }))
    .flat(2)
    .filter(({ old, value }) => old !== value);
}

export const encodersFormat: PartFormat<EncoderMap> = {
  name: 'encoders',
  isExpected: ({ definition }) => encoderCount(definition.definition.layouts) > 0,

  save: (map, board, warn) => ({
    encoders: mapTurns(map, (value, turn) => saveKeycode(board, value, placeOf(turn), warn)),
  }),

  check(fileCheck, current) {
    const { encoders = [] } = fileCheck.file;
    const count = fileCheck.board.layerCount;
    for (const [encoder, layers] of encoders.entries()) {
      const used = layers.flatMap((pair, layer) => (areBlank(fileCheck, pair) ? [] : layer));
      if (current?.[encoder]) {
        for (const layer of used.filter((each) => each >= count)) {
          const what = problems.problem('surplus-layer', { layer, count });
          fileCheck.leaveOut(what, problems.problem('wrong-key-count'));
        }
      } else if (used.length > 0) {
        fileCheck.note(problems.problem('surplus-encoder', { encoder }));
      }
    }
    if (!current || encoders.length === 0) return undefined;
    return mapTurns(
      current,
      (value, turn) => loadKeycode(fileCheck, valueAt(encoders, turn), placeOf(turn)) ?? value,
    );
  },

  diff: (from, to, board) =>
    changedTurns(from, to).map(({ old, value, ...turn }) => ({
      part: 'encoders',
      ...turn,
      from: formatKeycode(old, board.numbering),
      to: formatKeycode(value, board.numbering),
    })),

  merge: (map, choose) =>
    mergeLists(map, (layers) =>
      mergeLists(layers, (turns) => mergeLists(turns, choose) as [number, number]),
    ),
};
