import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { connect, untilLoaded } from '../../../tests/support/hub';
import { vilFile } from '../../../tests/support/vil';
import { lastingId } from '../../connection/lasting-id';
import {
  restoreDraft,
  chooseMacro,
  sessionOf,
  draftsFor,
  draftsOf,
  editDraft,
  markSaved,
  type Slot,
  stepDraft,
  useEditSessions,
} from './drafts';

const ID = 'pad';
const holding = (saved: string): Slot => ({
  keyboardId: ID,
  keyboardName: 'Pad',
  index: 0,
  saved,
  shown: saved,
});
const scripts = () => draftsOf(sessionOf(ID)).map(({ script }) => script);

beforeEach(() => {
  vi.stubGlobal('addEventListener', vi.fn()).stubGlobal('removeEventListener', vi.fn());
  onTestFinished(() => void vi.unstubAllGlobals());
  useEditSessions.setState({}, true);
});

test('a second edit of a macro does not push out the one that was set aside', () => {
  for (const script of ['first', 'second', 'third']) {
    chooseMacro(ID, 1);
    chooseMacro(ID, 0);
    editDraft(holding('old'), { script });
  }
  restoreDraft(sessionOf(ID).setAside[1]!);
  expect(scripts()).toEqual(['first', 'third', 'second']);
});

test('the unsaved edits of an open Vial file are found, though its uid is in their id', async () => {
  const { client, id } = await connect();
  const { keyboard = '' } = await client.call('files.open', vilFile());
  const file = await untilLoaded(client, keyboard);
  expect(lastingId(file)).not.toBe(file.id);
  editDraft({ ...holding('old'), keyboardId: lastingId(file) }, { script: 'new' });
  expect(draftsFor(file)).toMatchObject([{ script: 'new' }]);
  expect(draftsFor(await untilLoaded(client, id))).toEqual([]);
});

test('a draft remembers the macro that it began with, through edits and undo', () => {
  editDraft(holding('old'), { script: 'a' });
  editDraft(holding('theirs'), { script: 'ab' });
  stepDraft(holding('theirs'), 'undo');
  expect(sessionOf(ID).draft).toMatchObject({ script: 'a', slot: { saved: 'old' } });
});

test('what is typed during a save goes on from that save', () => {
  editDraft(holding('old'), { script: '{kc_a}' });
  const sent = sessionOf(ID).draft!;
  editDraft(holding('old'), { script: '{kc_a}b' });
  markSaved(sent, '{KC_A}');
  expect(sessionOf(ID).draft).toMatchObject({ script: '{kc_a}b', slot: { saved: '{KC_A}' } });
});

test('a recording is one step, and so is going back to the saved macro', () => {
  const [slot, recording] = [holding('old'), Symbol()];
  editDraft(slot, { script: 'typed' });
  for (const script of ['', 'a', 'ab']) editDraft(slot, { script }, recording);
  editDraft(slot, undefined);
  const walk = (direction: 'undo' | 'redo') => (stepDraft(slot, direction), scripts()[0]);
  expect([1, 2, 3, 4].map(() => walk('undo'))).toEqual(['ab', 'typed', 'old', 'old']);
  expect([1, 2].map(() => walk('redo'))).toEqual(['typed', 'ab']);
});
