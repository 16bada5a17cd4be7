import { expect, test } from 'vitest';
import { NO_EVIDENCE, statusOf, withEvent } from '../../../protocol/diagnosis/evidence';
import { DEFAULT_THRESHOLDS } from '../../../protocol/diagnosis/thresholds';
import { KeyReader, type System } from './key-reader';

const board = { keys: [], isWired: false, reportsMatrix: false };

/**
 * The status of a key, ten seconds after a trace such as `+KeyA -KeyA blur`. `~` is a repeat. After a
 * slash come `shift`, `meta`, `paused` or the event's `key`.
 */
function statusAfter(system: System, trace: string, signal: string) {
  const reader = new KeyReader(system);
  const observations = trace.split(' ').flatMap((word, at) => {
    if (word === 'blur') return reader.blur(at * 100);
    const [code = '', ...flags] = word.slice(1).split('/');
    const event = {
      type: word[0] === '-' ? 'keyup' : 'keydown',
      code,
      key: flags[0] ?? '',
      repeat: word[0] === '~',
      shiftKey: flags.includes('shift'),
      metaKey: flags.includes('meta'),
      timeStamp: at * 100,
    };
    return reader.read(event, !flags.includes('paused'));
  });
  const seen = { kind: 'seen', source: 'events', observations, untilMs: 10_000 } as const;
  const evidence = withEvent(NO_EVIDENCE, seen, board, DEFAULT_THRESHOLDS);
  return statusOf({ key: { row: 0, col: 0 }, signal }, evidence, board);
}

test.each<[System, string, string, string]>([
  ['apple', '+CapsLock', 'CapsLock', 'ok'],
  ['apple', '-CapsLock', 'CapsLock', 'ok'],
  ['other', '+CapsLock', 'CapsLock', 'stuck'],
  ['windows', '+CapsLock', 'CapsLock', 'stuck'],
  ['windows', '+CapsLock/Alphanumeric', 'CapsLock', 'ok'],
  ['windows', '-Backquote/Hankaku +Backquote/Zenkaku', 'Backquote', 'ok'],
  ['windows', '-PrintScreen blur', 'PrintScreen', 'ok'],
  ['other', '-KeyJ', 'KeyJ', 'untested'],

  ['other', '+KeyJ +MetaLeft/meta -MetaLeft', 'KeyJ', 'stuck'],
  ['apple', '+KeyJ +MetaLeft/meta -MetaLeft', 'KeyJ', 'interrupted'],
  ['apple', '+KeyJ +MetaLeft/meta ~KeyJ/meta -MetaLeft ~KeyJ', 'KeyJ', 'stuck'],
  ['apple', '+MetaLeft/meta +KeyJ/meta', 'KeyJ', 'ok'],
  ['apple', '+MetaLeft/meta +KeyJ/meta', 'MetaLeft', 'stuck'],

  ['other', '+KeyJ blur -KeyJ', 'KeyJ', 'interrupted'],
  ['other', '+KeyJ blur +KeyJ blur', 'KeyJ', 'interrupted'],
  ['other', '+KeyJ blur ~KeyJ', 'KeyJ', 'stuck'],
  ['other', '+MetaLeft blur -MetaLeft', 'MetaLeft', 'interrupted'],
  ['other', '+MetaLeft blur +MetaLeft blur', 'MetaLeft', 'ok'],
  ['other', '+MetaLeft blur ~MetaLeft blur', 'MetaLeft', 'interrupted'],

  ['other', '+ShiftLeft/shift +Tab/shift -Tab/shift/paused', 'ShiftLeft', 'stuck'],
  ['other', '+ShiftLeft/shift +Tab/shift -Tab/shift/paused -ShiftLeft/paused', 'ShiftLeft', 'ok'],
  ['other', '+ShiftLeft/shift +Tab/shift/paused', 'ShiftLeft', 'interrupted'],
  ['other', '+KeyJ/paused -KeyJ/paused', 'KeyJ', 'untested'],
  ['other', '+ShiftLeft/shift blur +KeyJ/shift', 'ShiftLeft', 'stuck'],
  ['other', '+ShiftLeft/shift blur +KeyJ/shift -ShiftRight', 'ShiftLeft', 'interrupted'],
  ['other', '+ShiftLeft/shift blur +ShiftRight/shift +KeyJ/shift', 'ShiftLeft', 'interrupted'],
  ['windows', '+ShiftLeft/shift +ShiftRight/shift -ShiftRight', 'ShiftLeft', 'interrupted'],
])('%s: after %s, %s is %s', (system, trace, signal, status) => {
  expect(statusAfter(system, trace, signal)).toBe(status);
});
