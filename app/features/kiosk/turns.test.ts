import { expect, test } from 'vitest';
import type { KeyboardIdentity } from '../../../protocol/contract/state';
import { finishedTest } from '../../../tests/support/kiosk';
import { NO_TEST, withBoard } from '../tester/key-test';
import { standardBoard } from '../tester/standard-boards';
import { PressLog } from './press-log';
import { reportOf } from './report';
import {
  afterKeyEvent,
  type StationKeyboards,
  nextTurn,
  startedByHand,
  type Turns,
  type Visit,
  withAnswer,
} from './turns';

const keyboard = (id: string): KeyboardIdentity => ({
  id,
  name: id,
  vendorId: 1,
  productId: 2,
  serialNumber: `sn-${id}`,
  isVirtual: false,
});

/** `till` is the station's own. */
function devices(ids: string): StationKeyboards {
  const plugged = ids.split(' ').filter(Boolean).map(keyboard);
  return { plugged, guests: plugged.filter(({ id }) => id !== 'till') };
}

const IDLE: Turns = { screen: { kind: 'idle' } };
const after = (turns: Turns, ...looks: string[]) =>
  looks.reduce((sum, ids) => nextTurn(sum, devices(ids)), turns);
const visitAfter = (...looks: string[]) => after(IDLE, ...looks).screen as Visit;
const sized = (visit: Visit): Visit => ({
  ...visit,
  test: withBoard(NO_TEST, standardBoard('ANSI', '60')),
});
const nameOf = (visit: Visit) => reportOf(sized(visit))!.keyboard;

test('keyboards wait their turn in the order of their arrival, through test and report', () => {
  const busy = after(IDLE, 'till', 'till a', 'till a c', 'till a b c');
  expect(busy).toMatchObject({ screen: { guest: { id: 'a' } }, waitingIds: ['c', 'b'] });
  const screen = { kind: 'outcome', guest: keyboard('a'), report: finishedTest() } as const;
  const reading = after({ ...busy, screen }, 'till a b c');
  expect(reading.screen).toBe(screen);
  expect(after(reading, 'till b c')).toMatchObject({
    screen: { guest: { id: 'c' } },
    waitingIds: ['b'],
  });
  expect(after({ ...reading, ...IDLE }, 'till a b').screen.guest?.id).toBe('b');
});

test('a keyboard that was left behind gets no second turn', () => {
  expect(after({ ...after(IDLE, '', 'a'), ...IDLE }, 'a').screen).toEqual(IDLE.screen);
});

test('a test that a key began gives way only until its size is picked', () => {
  const visit = startedByHand(devices(''));
  expect(after({ screen: visit, pluggedIds: [] }, 'a').screen.guest?.id).toBe('a');
  const screen = sized(visit);
  expect(after({ screen, pluggedIds: [] }, 'a')).toMatchObject({ screen, waitingIds: ['a'] });
  expect(reportOf(visit)).toBeUndefined();
});

test('key events are credited unasked only to a keyboard that arrived, and is alone', () => {
  expect(nameOf(visitAfter('', 'a'))).toBe('a');
  expect(nameOf(visitAfter('a'))).toBe('');
  expect(nameOf(visitAfter('till', 'till a'))).toBe('');
  expect(nameOf(startedByHand(devices('a')))).toBe('');
  expect(nameOf(startedByHand(devices('a'), keyboard('a')))).toBe('');
  expect(nameOf(afterKeyEvent(visitAfter('', 'a'), devices('a').plugged))).toBe('a');
  expect(reportOf(sized(afterKeyEvent(visitAfter('', 'a'), devices('a b').plugged)))).toMatchObject(
    { keyboard: '', usbIds: undefined, serialNumber: undefined },
  );
});

test("the visitor's answer names a keyboard, or none", () => {
  const { plugged } = devices('till a');
  const visit = visitAfter('till', 'till a');
  expect(nameOf(afterKeyEvent(withAnswer(visit, plugged, keyboard('a')), plugged))).toBe('a');
  expect(nameOf(withAnswer(visit, plugged))).toBe('');
});

test('keys that fire by themselves are signs of life only once', () => {
  const presses = new PressLog(10_000);
  const fire = (signal: string, ...seconds: number[]) =>
    seconds.map((at) => presses.note(signal, at * 1000));
  expect([...fire('a', 0, 3, 6, 9), ...fire('b', 0, 9), ...fire('c', 1)]).toEqual([
    true,
    false,
    false,
    false,
    true,
    false,
    true,
  ]);
  presses.keepFiring(11_000);
  expect([...fire('a', 12, 15, 25), ...fire('c', 11)]).toEqual([false, false, true, true]);
});
