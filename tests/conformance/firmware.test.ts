import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { fromHex, testBoard, toHex } from '../../protocol/virtual/test-board';
import { useFakeClock } from '../support/hub';
import { hasSharedData, sharedPath } from '../support/shared-data';
import { transcriptBuild } from '../support/vial-transcripts';

/** Acts on the transcript's requests and writes down what the keyboard does, in the same form. */
function replay(keyboard: VirtualKeyboard, line: string): string[] {
  if (line.startsWith('<') || line.startsWith('=')) return [];
  if (line.startsWith('>')) return [line, `< ${toHex(keyboard.answer(fromHex(line.slice(2))))}`];
  const [first, second] = (line.match(/\d+/g) ?? []).map(Number);
  if (line.startsWith('! play')) return [line, `= ${keyboard.playMacro(first!)}`.trim()];
  if (line === '! restart') keyboard.unplug();
  if (line.startsWith('! press')) keyboard.press(first!, second!);
  if (line.startsWith('! release')) keyboard.release(first!, second!);
  if (line.startsWith('! wait')) vi.advanceTimersByTime(first!);
  if (line !== '! leds') return [line];
  const colors = keyboard.vial!.lighting!.directColors;
  return [line, `= ${colors.map((color) => Buffer.from(color).toString('hex')).join(' ')}`];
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

  test.each(['6', '6-minimal', '5', '4'])('answers as Vial does in vial-%s.txt', (name) => {
    useFakeClock();
    const transcript = readFileSync(sharedPath('firmware', `vial-${name}.txt`), 'utf8')
      .split('\n')
      .map((line) => line.trim());
    const keyboard = new VirtualKeyboard({ definition: testBoard(), vial: transcriptBuild(name) });

    expect(transcript.flatMap((line) => replay(keyboard, line))).toEqual(transcript);
    expect(keyboard.requests.length).toBeGreaterThan(35);
  });
});
