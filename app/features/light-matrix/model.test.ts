import { expect, test } from 'vitest';
import { applyEdit, step, type History } from './history';
import * as model from './model';

const MATRIX = { rows: 2, cols: 3, maxFrame: 3 };
/** Frames as their lights' red values. */
const drawingOf = (...frames: string[]) =>
  model.drawingOf(MATRIX, {
    fps: 5,
    frames: frames.map((reds) => Uint8Array.from([...reds].flatMap((red) => [Number(red), 0, 0]))),
  });
const shown = ({ frames, index }: model.Drawing) =>
  frames
    .map(
      ({ pixels }, at) => (at === index ? '>' : '') + pixels.filter((_, i) => i % 3 === 0).join(''),
    )
    .join(' ');
const [A, B] = ['123456', '999999'];

test.each<[string, model.Edit, string]>([
  ['Add', model.addFrame, `${A} >000000 ${B}`],
  ['Copy', model.copyFrame, `${A} >${A} ${B}`],
  ['Add when full', (now) => model.addFrame(model.copyFrame(now)), `${A} >${A} ${B}`],
  ['Delete', model.deleteFrame, `>${B}`],
  ['Delete at the end', (now) => model.deleteFrame(model.selectFrame(now, 1)), `>${A}`],
  ['Delete of the only frame', (now) => model.deleteFrame(model.deleteFrame(now)), '>000000'],
  ['Delete All', model.deleteAll, '>000000'],
  ['Reset', model.resetFrame, `>000000 ${B}`],
  ['next, around the end', (now) => model.selectFrame(now, 2), `>${A} ${B}`],
  ['a move', (now) => model.moveFrame(now, 0, 1), `${B} >${A}`],
  ['shift left', (now) => model.shift(now, { row: 0, col: -1 }), `>231564 ${B}`],
  ['shift right', (now) => model.shift(now, { row: 0, col: 1 }), `>312645 ${B}`],
  ['shift up', (now) => model.shift(now, { row: -1, col: 0 }), `>456123 ${B}`],
  [
    'a line out of the grid',
    (now) => model.paint(now, [7, 0, 0], { row: 0, col: 1 }, { row: 0, col: 5 }),
    `>177456 ${B}`,
  ],
])('%s', (_, edit, expected) => {
  expect(shown(edit(drawingOf(A, B)))).toBe(expected);
});

test('a stroke is one step, an edit without effect is none, and a new edit ends redo', () => {
  const dot = (row: number, col: number) => (now: model.Drawing) =>
    model.paint(now, [7, 0, 0], { row, col });
  const stroke = Symbol();
  let history: History = { drawing: drawingOf(A), undo: [], redo: [] };
  for (const col of [0, 1]) history = applyEdit(history, dot(0, col), stroke);
  history = step(applyEdit(history, dot(9, 9)), 'undo');
  expect(shown(history.drawing)).toBe(`>${A}`);
  expect(shown(step(history, 'redo').drawing)).toBe('>773456');
  expect(applyEdit(history, dot(1, 0)).redo).toEqual([]);
});
