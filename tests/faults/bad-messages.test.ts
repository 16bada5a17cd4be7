import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { HubMessage } from '../../protocol/contract/messages';
import { COMMANDS } from '../../protocol/features/all';
import { padWithMenu } from '../support/backups';
import { connect, promisePair } from '../support/hub';
import { mediaConfig } from '../support/transfers';
import { damagedFile, FUZZ, fuzz } from './damage';

test('every damaged message gets an answer, and a refused one changes nothing', FUZZ, async () => {
  const config = { ...mediaConfig(), actuation: true };
  const { hub, id, keyboard, errors } = await connect({ definition: padWithMenu(), config });
  const [near, far] = promisePair();
  let answered: (message: HubMessage) => void;
  hub.attach(far);
  near.listen({ message: (text) => answered(JSON.parse(text)), closed: () => undefined });
  const call = (command: string, input: unknown) => ({ type: 'call', id: 1, command, input });
  const place = { layer: 1, row: 1, col: 2 };
  const good = Object.entries({
    'keymap.set': { ...place, keycode: 'KC_A' },
    'keymap.setMany': { keys: [{ ...place, keycode: 5 }] },
    'keymap.swap': { layer: 0, first: { row: 0, col: 0 }, second: { row: 1, col: 2 } },
    'layers.swap': { layer: 0, other: 1 },
    'encoders.set': { layer: 0, encoder: 0, clockwise: true, keycode: 'KC_B' },
    'layoutOptions.set': { option: 1, choice: 2 },
    'macros.set': { index: 1, script: 'a{KC_B}' },
    'menus.set': { control: 'term', value: 100 },
    'actuation.setAp': { keys: [{ row: 0, col: 1 }], ap: 2, dzt: 0.2 },
    'transfers.begin': { kind: 'lights', sizeBytes: 41 },
  }).map(([command, input]) => damagedFile(call(command, { keyboard: id, ...input })));
  const anyCommand = fc
    .tuple(fc.constantFrom(...COMMANDS.keys()), fc.jsonValue({ maxDepth: 1 }))
    .map(([command, odd]) => JSON.stringify(call(command, odd)));

  await fuzz(fc.oneof(...good, anyCommand), 1200, async (text) => {
    const before = keyboard.eeprom();
    const answer = await new Promise<HubMessage>((resolve) => {
      answered = (message) => ['change', 'event'].includes(message.type) || resolve(message);
      near.send(text);
    });
    if (answer.type !== 'failure') return true;
    expect(answer.problem.code, answer.problem.message).not.toBe('unexpected');
    expect(Buffer.compare(keyboard.eeprom(), before)).toBe(0);
    return false;
  });
  expect(errors()).toEqual([]);
});
