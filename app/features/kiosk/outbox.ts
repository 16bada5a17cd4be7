import type { FinishedTest } from '../../../protocol/features/kiosk/finished-test';
import { hasCode } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { showUnlessDisconnected } from '../../ui/toasts';
import { useKiosk } from './store';

/** Keeps the test in the tab until the daemon has stored it. */
export async function saveTest(test: FinishedTest): Promise<void> {
  useKiosk.setState(({ outbox }) => ({ outbox: { ...outbox, [test.uuid]: test } }));
  try {
    await call('kiosk.record', { test });
  } catch (error) {
    showUnlessDisconnected(error);
    // A full disk or a locked database may take the test later, but a malformed one never passes.
    if (!hasCode(error, 'bad-input')) return;
  }
  const { [test.uuid]: latest, ...outbox } = useKiosk.getState().outbox;
  if (latest === test) useKiosk.setState({ outbox });
}

export async function saveWaitingTests(): Promise<void> {
  await Promise.all(Object.values(useKiosk.getState().outbox).map(saveTest));
}
