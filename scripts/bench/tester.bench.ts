import { createDemo } from '../../protocol/virtual/demos';
import { launchChromium } from '../../tests/support/browsers';
import { Rig } from '../../tests/support/e2e/rig';
import { percentile } from './percentile';
import type { Row } from './row';

const CHANGES = 200;
const FRAME_MS = 1000 / 60;
const POLL_MS = 4;
const SLOWEST_POLL_MS = 20;
const KEY = { row: 2, col: 3 };

/** In the page: the time at which the frame with the key's next change has been painted. */
const NEXT_PAINT = `window.painted = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(Date.now());
      port2.postMessage(0);
    });
  });
  observer.observe(document.querySelector('[data-key="${KEY.row},${KEY.col}"]'), { attributeFilter: ['data-down'] });
}); undefined`;

export async function measure(): Promise<Row[]> {
  const [rig, browser, keyboard] = [
    await Rig.create(),
    await launchChromium(),
    createDemo('seventy-five'),
  ];
  try {
    rig.adapter.plug(keyboard);
    await rig.start();
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${rig.url}/test`);
    await page.getByRole('switch', { name: 'Test Matrix' }).check();
    await page.getByText('The switches are read every').waitFor();

    keyboard.clearRequests();
    const startMs = performance.now();
    await page.waitForTimeout(2000);
    const pollMs = (performance.now() - startMs) / keyboard.requests.length;

    const delaysMs: number[] = [];
    for (let change = 0; change < CHANGES; change++) {
      await page.evaluate(NEXT_PAINT);
      // A typist's pace, and out of step with polls and frames.
      await new Promise((wake) => setTimeout(wake, 60 + (change % 17)));
      const changedMs = Date.now();
      keyboard[change % 2 === 0 ? 'press' : 'release'](KEY.row, KEY.col);
      delaysMs.push((await page.evaluate<number>('window.painted')) - changedMs);
    }
    const p95Ms = percentile(delaysMs, 95);
    return [
      {
        name: 'Matrix poll interval',
        value: pollMs,
        unit: 'ms',
        target: SLOWEST_POLL_MS,
        least: POLL_MS,
      },
      {
        name: 'Matrix change to painted key, 95th percentile',
        value: p95Ms,
        unit: 'ms',
        target: POLL_MS + 2 * FRAME_MS,
      },
    ];
  } finally {
    await browser.close();
    await rig.close();
  }
}
