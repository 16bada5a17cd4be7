import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/cli';
import { failure, PAD, virtualPad, writeJson } from './fixtures';

test("another model's file is refused with the offer of --move, which names what finds no place", async () => {
  const [folder, pad] = [tempFolder(), virtualPad({ layers: 1 }, PAD)];
  const run = (...command: string[]) => pad.run(...command, '--data-dir', folder);
  // The wider pad is wired from right to left, so only the keys' places give the right order.
  const keys = [0, 1].flatMap((y) => [0, 1, 2, 3].map((x) => `${y},${3 - x} ${x} ${y}`));
  const file = writeJson(folder, 'wide.json', {
    name: 'Wide Pad',
    vendorProductId: 1,
    layers: [['4', '3', '2', '1', '8', '7', '6', '5'].map((digit) => `KC_${digit}`)],
    keywright: { version: 1, numbering: 12, matrix: { rows: 2, cols: 4 }, geometry: { keys } },
  });
  expect(await run('load', file)).toEqual(failure(1, /different keyboard.*\n.*Add --move/));
  expect(await run('load', file, '--only', 'lamps')).toEqual(failure(2, /"lamps".*lighting/));
  const { changes, unplaced } = JSON.parse(
    (await run('load', '--move', file, '--dry-run', '--json')).stdout,
  );
  expect(changes.map(({ to }: { to: string }) => to.at(-1)).join('')).toBe('123567');
  expect(unplaced[0]).toEqual({ row: 0, col: 0, keycodes: [{ layer: 0, name: '4' }] });
  expect(readFileSync(pad.log, 'utf8')).not.toMatch(/^> (05|13)/m);
  expect(await run('load', '--move', file)).toEqual({
    code: 0,
    stdout: 'Successfully updated layout! Changes: 6.\n',
    stderr: expect.stringMatching(/found no place: 2\..*\n +key 0,0 +4\n +key 1,0 +8\n/),
  });
});

test('a move that would strand the keyboard writes nothing without --partial', async () => {
  const [folder, pad] = [tempFolder(), virtualPad({ layers: 2 }, PAD)];
  const run = (...command: string[]) => pad.run(...command, '--data-dir', folder);
  const keys = [0, 1].flatMap((y) => [0, 1, 2, 3].map((x) => `${y},${x} ${x} ${y}`));
  const digits = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `KC_${digit}`);
  // The key that leads back finds no place, and its layer has no free key for another.
  const file = writeJson(folder, 'trap.json', {
    name: 'Wide Pad',
    vendorProductId: 1,
    layers: [digits.with(0, 'TO(1)'), digits.with(7, 'TO(0)')],
    keywright: { version: 1, numbering: 12, matrix: { rows: 2, cols: 4 }, geometry: { keys } },
  });
  const refusal = /error: No key leads back from layer 1.*\nNothing was written.*--partial/;
  expect(await run('load', '--move', file)).toEqual(failure(1, refusal));
  expect(await run('load', '--move', file, '--dry-run')).toEqual({
    code: 1,
    stdout: expect.stringContaining('-> TO(1)'),
    stderr: expect.stringMatching(refusal),
  });
  expect(await run('load', '--undo', '--only', 'macros')).toEqual(failure(2, 'cannot be used'));
  expect(readFileSync(pad.log, 'utf8')).not.toMatch(/^> (05|13)/m);
  expect((await run('load', '--move', file, '--partial')).stdout).toContain('Successfully');
});
