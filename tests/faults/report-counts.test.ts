import { expect, test } from 'vitest';
import { countEditReports } from '../support/everyday-edits';
import { fixture, settle, useFakeClock } from '../support/hub';

test('everyday edits read only the places that they write, however many layers there are', async () => {
  useFakeClock();
  const definition = fixture({ matrix: { rows: 6, cols: 15 }, menus: ['qmk_rgb_matrix'] });
  const wait = (ms: number) => new Promise((wake) => setTimeout(wake, ms));
  const counts = await settle(countEditReports({ definition, layers: 16 }, wait));
  expect(counts.wholeRead).toBeGreaterThan(140);
  expect(counts).toMatchObject({ swap: 6, undoLoad: 15, previewAndLoad: counts.wholeRead + 15 });
  expect(counts.copyAndPaste).toBeLessThanOrEqual(45);
  expect(counts.behindSnapshot).toBeLessThanOrEqual(2);
});
