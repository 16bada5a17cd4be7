import { beforeEach, expect, test, vi } from 'vitest';
import { hubProblems } from '../../../protocol/contract/problems';
import type { FinishedTest } from '../../../protocol/features/kiosk/finished-test';
import { useToast } from '../../ui/toasts';
import { saveTest, saveWaitingTests } from './outbox';
import { useKiosk } from './store';

const daemon = vi.hoisted(() => {
  vi.stubGlobal('sessionStorage', { getItem: () => null, setItem() {} });
  return { failure: undefined as Error | undefined, stored: [] as string[] };
});
vi.mock('../../connection/store', () => ({
  async call(_: string, { test }: { test: FinishedTest }) {
    if (daemon.failure) throw daemon.failure;
    daemon.stored.push(test.ticket);
  },
}));

const withTicket = (ticket: string) => ({ uuid: 'one', ticket }) as FinishedTest;

beforeEach(() => void (daemon.stored = []));

test('a test that the daemon could not store is reported, and stored at the next try', async () => {
  daemon.failure = hubProblems.error('hub-busy', { limit: 1, limitMb: 1 });
  await saveTest(withTicket('1'));
  await saveTest(withTicket('12'));
  expect(useToast.getState().toast).toMatchObject({ problem: { code: 'hub-busy' } });

  daemon.failure = undefined;
  await saveWaitingTests();
  await saveWaitingTests();
  expect(daemon.stored).toEqual(['12']);
});

test('a malformed test is not sent again', async () => {
  daemon.failure = hubProblems.error('bad-input', { command: 'kiosk.record', detail: 'uuid' });
  await saveTest(withTicket('1'));
  expect(useKiosk.getState().outbox).toEqual({});
});
