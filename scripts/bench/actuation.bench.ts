import { createDemo } from '../../protocol/virtual/demos';
import { startRig } from '../../tests/support/hub-rig';
import type { Row } from './row';

export async function measure(): Promise<Row[]> {
  const rig = await startRig({ keyboard: createDemo('analog') });
  const { client, hub, keyboard, id } = rig;
  const count = (...subs: number[]): number =>
    keyboard.requests.filter(([first, sub = 0]) => first === 0xd0 && subs.includes(sub)).length;
  try {
    await rig.loaded();
    const reads = count(170, 194);
    const keys = [1, 2, 3, 4].map((col) => ({ row: 1, col }));
    await client.call('actuation.setAp', { keyboard: id, keys: keys.slice(1), ap: 1 });
    keyboard.clearRequests();
    await client.call('actuation.setAp', { keyboard: id, keys, ap: 1 });
    return [
      { name: 'Read AP and RT of 70 keys', value: reads, unit: 'reports', target: 36, least: 36 },
      {
        name: 'Set 4 keys, of which 1 differs',
        value: count(171),
        unit: 'writes',
        target: 1,
        least: 1,
      },
    ];
  } finally {
    await hub.stop();
  }
}
