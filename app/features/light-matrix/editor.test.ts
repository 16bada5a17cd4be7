import { expect, onTestFinished, test, vi } from 'vitest';
import { createEditor } from './editor';
import { addFrame, colorAt, paint } from './model';

const matrix = { rows: 2, cols: 2 };
const light = { row: 0, col: 1 };

function openTabs() {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return () => createEditor('lights', matrix).getState;
}

test("an edit builds on another tab's, also when it has not heard of that", () => {
  const open = openTabs();
  const [first, second] = [open(), open()];
  for (let added = 0; added < 3; added++) first().edit(addFrame);
  second().edit((drawing) => paint(drawing, [0, 0, 255], light));
  const { drawing } = open()();
  expect(drawing.frames).toHaveLength(4);
  expect(colorAt(drawing, light)).toEqual([0, 0, 255]);
});

test("a tab keeps its frame, and undo takes back the other tab's work before its own", () => {
  const open = openTabs();
  const [first, second] = [open(), open()];
  first().edit(addFrame);
  for (let added = 0; added < 2; added++) {
    second().edit(addFrame);
    first().follow();
  }
  expect([first().drawing.index, first().drawing.frames.length]).toEqual([1, 4]);
  first().step('undo');
  expect(open()().drawing.frames).toHaveLength(2);
  first().step('redo');
  expect(open()().drawing.frames).toHaveLength(4);
});
