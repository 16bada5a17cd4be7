import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { fromHex, testBoard, toHex } from '../../protocol/virtual/test-board';
import { hasSharedData, sharedPath } from '../support/shared-data';

/** Acts on the transcript's requests and writes down what the keyboard does, in the same form. */
function replay(keyboard: VirtualKeyboard, line: string): string[] {
  if (line.startsWith('<') || line.startsWith('=')) return [];
  if (line.startsWith('>')) return [line, `< ${toHex(keyboard.answer(fromHex(line.slice(2))))}`];
  const [first, second] = (line.match(/\d+/g) ?? []).map(Number);
  if (line.startsWith('! play')) return [line, `= ${keyboard.playMacro(first!)}`.trim()];
  if (line.startsWith('! press')) keyboard.press(first!, second!);
  return [line];
}

describe.skipIf(!hasSharedData)('the virtual keyboard', () => {
  test.each([9, 10, 11, 12, 13])('answers as QMK does under protocol %i', (protocol) => {
    const transcript = readFileSync(sharedPath('firmware', `protocol-${protocol}.txt`), 'utf8')
      .split('\n')
      .map((line) => line.trim());
    const keyboard = new VirtualKeyboard({ definition: testBoard(6, 15), protocol });

    expect(transcript.flatMap((line) => replay(keyboard, line))).toEqual(transcript);
    expect(keyboard.requests.length).toBeGreaterThan(40);
  });
});
