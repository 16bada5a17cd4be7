import { createDemo } from '../../protocol/virtual/demos';
import { launchChromium } from '../../tests/support/browsers';
import { Rig } from '../../tests/support/e2e/rig';
import { percentile } from './percentile';
import type { Row } from './row';

const FRAME_MS = 1000 / 60;
const QUERIES = [
  'volume up',
  'screenshot',
  'ctrl+shift+t',
  'esc, hold ctrl',
  'space hold layer 1',
  'left click',
  'toggle layer 2',
  'brigthness',
  'question mark',
  'KC_',
];

/**
 * In the page: the time from each key press until its rows are in the document and laid out. What
 * remains is the wait for the display's next frame, which no page can shorten.
 */
const WATCH = `window.delaysMs = [];
let pressedMs;
addEventListener('keydown', (event) => (pressedMs = event.timeStamp), true);
addEventListener('input', ({ target }) => queueMicrotask(() => {
  const list = document.getElementById(target.getAttribute('aria-controls'));
  if (list?.firstElementChild?.offsetHeight) delaysMs.push(performance.now() - pressedMs);
}));`;

export async function measure(): Promise<Row[]> {
  const [rig, browser] = [await Rig.create(), await launchChromium()];
  try {
    rig.adapter.plug(createDemo('seventy-five'));
    await rig.start();
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(rig.url);
    await page.locator('[data-key="2,1"]').click();
    await page.getByRole('searchbox').focus();
    // A user's hand goes from the mouse to the keyboard, while the word lists load.
    await page.waitForTimeout(1000);
    await page.evaluate(WATCH);
    // Unlike the delay, the thread's own time does not grow when the machine is busy.
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const workedMs = async (): Promise<number> => {
      const { metrics } = await session.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
    };
    const worksMs: number[] = [];
    for (const query of QUERIES) {
      for (const letter of query) {
        const beforeMs = await workedMs();
        await page.keyboard.type(letter, { delay: 100 });
        worksMs.push((await workedMs()) - beforeMs);
      }
      await page.getByRole('option').first().waitFor();
      await page.keyboard.press('Escape');
    }
    const delaysMs = await page.evaluate<number[]>('delaysMs');
    const name = 'Key press to search results';
    return [
      { name: `${name}, median`, value: percentile(delaysMs, 50), unit: 'ms' },
      {
        name: 'Processor time for a key press, median',
        value: percentile(worksMs, 50),
        unit: 'ms',
      },
      {
        name: 'Processor time for a key press, 95th percentile',
        value: percentile(worksMs, 95),
        unit: 'ms',
      },
      {
        name: `${name}, 95th percentile`,
        value: percentile(delaysMs, 95),
        unit: 'ms',
        target: FRAME_MS,
      },
    ];
  } finally {
    await browser.close();
    await rig.close();
  }
}
