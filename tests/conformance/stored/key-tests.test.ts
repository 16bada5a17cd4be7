import { afterAll, expect, test, vi } from 'vitest';
import { reportOf } from '../../../app/features/kiosk/report';
import type { Visit } from '../../../app/features/kiosk/turns';
import { faultsOf } from '../../../app/features/tester/key-test';
import { stored } from './stored';

// The stores read the tab's storage as they are imported.
const items: Record<string, string> = JSON.parse(stored('browser-1-tests.json').toString());
vi.stubGlobal('sessionStorage', { getItem: (key: string) => items[key] ?? null });
afterAll(() => void vi.unstubAllGlobals());

const STUCK = { legend: { label: 'A' }, status: 'stuck' };

test("the Key Tester's findings outlive an update", async () => {
  const { useTests } = await import('../../../app/features/tester/store');
  expect(Object.values(useTests.getState().tests).flatMap(faultsOf)).toMatchObject([STUCK]);
});

test("the kiosk's running test outlives an update", async () => {
  const { useKiosk } = await import('../../../app/features/kiosk/store');
  const report = reportOf(useKiosk.getState().screen as Visit);
  expect(report).toMatchObject({ keyboard: 'Test Pad', serialNumber: 'A17', source: 'matrix' });
  expect(report?.keys[0]).toMatchObject(STUCK);
});
