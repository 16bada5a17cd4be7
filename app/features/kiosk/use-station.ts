import { useEffect, useMemo, useState } from 'react';
import type { StationView } from '../../../protocol/features/kiosk/station';
import { useConnection } from '../../connection/store';
import { showUnlessDisconnected } from '../../ui/toasts';
import { saveWaitingTests } from './outbox';
import { sortKeyboards } from './own-keyboards';
import { useKiosk } from './store';
import type { StationKeyboards } from './turns';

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
    return stop;
  }, [client]);

  // A test that could not be stored is tried again with each connection, and each change of screen.
  const screenKind = useKiosk(({ screen }) => screen.kind);
  useEffect(() => void (client && saveWaitingTests()), [client, screenKind]);

  return useMemo(() => {
    if (!latest || latest.from !== client || !keyboards) return { view: latest?.view };
    const plain = latest.view.plainKeyboards.filter(({ id }) => !keyboards[id]);
    const devices = sortKeyboards([...Object.values(keyboards), ...plain], latest.view.ownIds);
    return { view: latest.view, devices };
  }, [latest, client, keyboards]);
}
