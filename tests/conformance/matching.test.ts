import { beforeAll, describe, expect, test } from 'vitest';
import { matchKeys } from '../../protocol/layout/move/match';
import type { PlacedKey } from '../../protocol/layout/move/placed-keys';
import { Random } from '../faults/model/random';
import { hasSharedData } from '../support/shared-data';
import {
  blank,
  LETTERS,
  MARKS,
  scoreMatches,
  shuffled,
  type StockBoard,
  stockBoards,
} from '../support/stock-boards';

describe.skipIf(!hasSharedData)('matching the keys of real keyboards', () => {
  let boards: StockBoard[];
  beforeAll(() => void (boards = stockBoards()));

  test('all letters are right in 95% of pairs, and 90% of all shared keys', () => {
    const random = new Random(7);
    const source = (keys: readonly PlacedKey[]) => shuffled(keys, LETTERS, random);
    const { pairsPercent, keysPercent } = scoreMatches(boards, { pairs: 100, random, source });
    expect(pairsPercent).toBeGreaterThanOrEqual(95);
    expect(keysPercent).toBeGreaterThanOrEqual(90);
  });

  test('a blank target is matched by its shape, with marks among the letters', () => {
    const random = new Random(8);
    const source = (keys: readonly PlacedKey[]) => shuffled(keys, [...LETTERS, ...MARKS], random);
    const { pairsPercent } = scoreMatches(boards, { pairs: 20, random, source, target: blank });
    expect(pairsPercent).toBeGreaterThanOrEqual(80);
  });

  test('a match is one to one, and the order of the letters changes nothing', () => {
    const random = new Random(9);
    for (let pair = 0; pair < 8; pair++) {
      const [{ keys: source }, { keys: target }] = [random.pick(boards), random.pick(boards)];
      const match = matchKeys(source, target);
      expect(new Set(match.values()).size).toBe(match.size);
      const mixed = [shuffled(source, LETTERS, random), shuffled(target, LETTERS, random)] as const;
      expect(matchKeys(...mixed)).toEqual(match);
    }
  });
});
