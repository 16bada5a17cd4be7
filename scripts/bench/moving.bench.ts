import { planMove } from '../../protocol/layout/move/plan';
import { Random } from '../../tests/faults/model/random';
import { hasSharedData } from '../../tests/support/shared-data';
import { stockSides } from '../../tests/support/stock-boards';
import { median, percentile } from './percentile';
import { type Row, skip } from './row';

const PAIRS = 300;

export async function measure(): Promise<Row[]> {
  if (!hasSharedData) return skip('the real stock layers are not at hand.');
  const [sides, random] = [stockSides(), new Random(1)];
  const timesMs = Array.from({ length: PAIRS }, () => {
    const [source, target] = [random.pick(sides), random.pick(sides)];
    const start = process.cpuUsage();
    planMove(source, target);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return [
    { name: 'A whole move, median', value: median(timesMs), unit: 'ms' },
    {
      name: 'A whole move, 99th percentile',
      value: percentile(timesMs, 99),
      unit: 'ms',
      target: 100,
    },
  ];
}
