import { expect, test } from 'vitest';
import { connect } from '../../../tests/support/hub';
import { apLimits, snapTravel } from './limits';

const records = [
  { ap: 1.15, dzt: 0.23, dzb: 0.1 },
  { ap: 2.7, dzt: 0.1, dzb: 0.37 },
];
const keys = records.map((_, col) => ({ row: 0, col }));

test.each(['ap', 'dzt', 'dzb'] as const)(
  'the %s slider ends where refusals begin',
  async (name) => {
    const { client, id, state } = await connect({ config: { actuation: true } });
    for (const [at, record] of records.entries()) {
      await client.call('actuation.setAp', { keyboard: id, keys: [keys[at]!], ...record });
    }
    const set = (travel: number) =>
      client.call('actuation.setAp', { keyboard: id, keys, [name]: travel });
    const { min, max } = apLimits(records, name, state().capabilities.analog!.travel);
    await set(min);
    await set(max);
    await expect(set(min - 0.01)).rejects.toMatchObject({ problem: { area: 'actuation' } });
    await expect(set(max + 0.01)).rejects.toMatchObject({ code: 'dead-zones' });
  },
);

test('a slider stops at round values and at its ends', () => {
  const stops = [0.22, 0.28, 1.13, 3.62, 3.63].map((at) =>
    snapTravel(at, { min: 0.22, max: 3.63, step: 0.05 }),
  );
  expect(stops).toEqual([0.22, 0.3, 1.15, 3.6, 3.63]);
});
