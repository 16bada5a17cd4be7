import type { PlacedKey } from '../../protocol/layout/move/placed-keys';
import { Random } from '../../tests/faults/model/random';
import { hasSharedData } from '../../tests/support/shared-data';
import {
  blank,
  LETTERS,
  MARKS,
  scoreMatches,
  shuffled,
  stockBoards,
} from '../../tests/support/stock-boards';
import { median, percentile } from './percentile';
import { type Row, skip } from './row';

const score = (name: string, value: number, target?: number): Row => ({
  name,
  value,
  unit: '%',
  target,
  isScore: true,
});

export async function measure(): Promise<Row[]> {
  if (!hasSharedData) return skip('the real stock layers are not at hand.');
  const boards = stockBoards();
  const random = new Random(1);
  const mixing = (keycodes: number[]) => (keys: readonly PlacedKey[]) =>
    shuffled(keys, keycodes, random);
  const source = mixing(LETTERS);
  const stock = scoreMatches(boards, { pairs: 1000, random, source });
  const mixed = scoreMatches(boards, {
    pairs: 250,
    random,
    source: mixing([...LETTERS, ...MARKS]),
  });
  const empty = scoreMatches(boards, { pairs: 250, random, source, target: blank });
  const { timesMs } = stock;
  return [
    score('Pairs with all letters matched right', stock.pairsPercent, 95),
    score('Shared keys matched right', stock.keysPercent, 90),
    score('Marks shuffled too: pairs', mixed.pairsPercent),
    score('Marks shuffled too: keys', mixed.keysPercent),
    score('Blank target: pairs', empty.pairsPercent),
    score('Blank target: keys', empty.keysPercent),
    { name: 'One match, median', value: median(timesMs), unit: 'ms' },
    { name: 'One match, 99th percentile', value: percentile(timesMs, 99), unit: 'ms', target: 100 },
  ];
}
