import { useEffect, useMemo, useState } from 'react';
import type { FinishedTest } from '../../../protocol/features/kiosk/finished-test';
import type { StationView } from '../../../protocol/features/kiosk/station';
import { hasCode } from '../../../protocol/problem';
import { call, useConnection } from '../../connection/store';
import { showError, showUnlessDisconnected } from '../../ui/toasts';
import { sortKeyboards } from './own-keyboards';
import { useKiosk } from './store';
import type { StationKeyboards } from './turns';

/** Keeps the test in the tab until the daemon has it. */
export async function saveTest(test: FinishedTest): Promise<void> {
  useKiosk.setState(({ outbox }) => ({ outbox: { ...outbox, [test.uuid]: test } }));
  try {
    await call('kiosk.record', { test });
  } catch (error) {
    if (hasCode(error, 'disconnected')) return;
    showError(error);
  }
  const { [test.uuid]: latest, ...outbox } = useKiosk.getState().outbox;
  if (latest === test) useKiosk.setState({ outbox });
}

export interface StationState {
  /** The station's last known settings, which are kept while the daemon is away. */
  readonly view?: StationView;
  /** Undefined while the daemon is away. */
  readonly devices?: StationKeyboards;
}

export function useStation(): StationState {
  const client = useConnection((state) => state.client);
  const keyboards = useConnection(({ hub }) => hub?.keyboards);
  const [latest, setLatest] = useState<{ view: StationView; from: unknown }>();

  useEffect(() => {
    if (!client) return;
    const stop = client.on('kiosk.changed', (view) => setLatest({ view, from: client }));
    client.call('kiosk.attend', {}).catch(showUnlessDisconnected);
    for (const test of Object.values(useKiosk.getState().outbox)) void saveTest(test);
    return stop;
  }, [client]);

  return useMemo(() => {
    if (!latest || latest.from !== client || !keyboards) return { view: latest?.view };
    const plain = latest.view.plainKeyboards.filter(({ id }) => !keyboards[id]);
    const devices = sortKeyboards([...Object.values(keyboards), ...plain], latest.view.ownIds);
    return { view: latest.view, devices };
  }, [latest, client, keyboards]);
}
