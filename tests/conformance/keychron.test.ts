import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import type { KeychronGeneration } from '../../protocol/virtual/keychron/build';
import { fromHex, toHex } from '../../protocol/virtual/test-board';
import { realKeychron } from '../support/keychron';
import { hasSharedData, sharedPath } from '../support/shared-data';

/** Blanks what came from the simulated sensors of the transcripts. */
function withoutSensors(line: string): string {
  if (!/^< a9 (30 00|42)/.test(line)) return line;
  const reply = fromHex(line.slice(2));
  return `< ${toHex(reply[1] === 0x30 ? reply.fill(0, 6, 13) : reply.fill(0, 5))}`;
}

const transcriptOf = (name: string) =>
  readFileSync(sharedPath('firmware', `keychron-${name}.txt`), 'utf8')
    .split('\n')
    .map((line) => withoutSensors(line.trim()));

/** Acts on the transcript, and writes down what comes over the cable, in the same form. */
async function replay(generation: KeychronGeneration, transcript: string[]) {
  const keyboard = new VirtualKeyboard(await realKeychron(generation));
  const lines: string[] = [];
  const plug = () =>
    keyboard.listen({ report: (bytes) => lines.push(`< ${toHex(bytes)}`), lost() {} });
  plug();
  for (const line of transcript.filter((each) => !/^[<=]/.test(each))) {
    lines.push(line);
    const [row, col, tenths] = (line.match(/\d+/g) ?? []).map(Number);
    if (line.startsWith('>')) keyboard.receive(fromHex(line.slice(2)));
    if (line === '! switch mac') keyboard.keychron!.moveSwitch('mac');
    if (line === '! switch windows') keyboard.keychron!.moveSwitch('windows');
    if (line === '! restart') {
      keyboard.unplug();
      plug();
    }
    const typed = line.startsWith('! travel') && keyboard.keychron!.travel(row!, col!, tenths!);
    if (typed) lines.push(`= ${typed}`);
    await setImmediate();
  }
  return { lines: lines.map(withoutSensors), forbidden: keyboard.keychron!.forbidden.map(toHex) };
}

describe.skipIf(!hasSharedData)('the virtual Keychron', () => {
  test.each([
    ['he', ['a4', 'a9 7f', 'a9 7f 01 02', 'a9 14 01 01 00 00 00 01', 'a9 20', 'a9 22']],
    ['he-2026', []],
    ['wireless', ['a7 7f 01', 'a8 7f']],
  ] as const)("answers as Keychron's %s firmware does", async (generation, forbidden) => {
    const transcript = transcriptOf(generation);
    expect(await replay(generation, transcript)).toEqual({ lines: transcript, forbidden });
  });

  test('has the same analog keys in 2026 as before', async () => {
    const transcript = transcriptOf('he');
    const analog = (lines: string[]) => lines.filter((line) => /^(< a9|=)/.test(line));
    expect(analog((await replay('he-2026', transcript)).lines)).toEqual(analog(transcript));
  });
});
