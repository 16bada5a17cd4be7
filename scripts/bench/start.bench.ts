import type { Browser } from '@playwright/test';
import { launchChromium } from '../../tests/support/browsers';
import { startDaemon } from '../../tests/support/daemon';
import { median } from './percentile';
import type { Row } from './row';
import { virtualArgs } from './virtual-daemon';

const STARTS = 7;
/** With extra certificates, any Node program takes some 90 ms longer to reach its first line. */
const PLAIN_NODE = { NODE_EXTRA_CA_CERTS: undefined };

/** Runs in the page. Notes the first task after the frame that shows a key. */
const WATCH_FOR_KEYS = `window.keysShown = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-key]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  }).observe(document, { childList: true, subtree: true });
})`;

/** The time at which the page first showed anything. */
const FIRST_PAINT = `new Promise((resolve) => {
  new PerformanceObserver((list) => {
    const [paint] = list.getEntriesByName('first-contentful-paint');
    if (paint) resolve(performance.timeOrigin + paint.startTime);
  }).observe({ type: 'paint', buffered: true });
})`;

interface Start {
  readonly pageMs: number;
  readonly keysMs: number;
}

/** A first start: an empty data folder, and a browser with nothing cached. */
async function timeStart(browser: Browser, args: string[]): Promise<Start> {
  const page = await browser.newPage();
  await page.addInitScript(WATCH_FOR_KEYS);
  const startMs = Date.now();
  const daemon = await startDaemon(args, { env: PLAIN_NODE });
  try {
    await page.goto(daemon.url, { waitUntil: 'commit' });
    const keysMs = (await page.evaluate<number>('window.keysShown')) - startMs;
    return { keysMs, pageMs: (await page.evaluate<number>(FIRST_PAINT)) - startMs };
  } finally {
    await page.close();
    await daemon.stop();
  }
}

export async function measure(): Promise<Row[]> {
  const args = virtualArgs([1]);
  const browser = await launchChromium();
  const starts: Start[] = [];
  try {
    while (starts.length < STARTS) starts.push(await timeStart(browser, args));
  } finally {
    await browser.close();
  }
  const row = (name: string, figure: keyof Start): Row => ({
    name,
    value: median(starts.map((start) => start[figure])),
    unit: 'ms',
  });
  return [
    { ...row('Start to first page', 'pageMs'), target: 1000 },
    row('Start to keys on the page', 'keysMs'),
    {
      name: 'Keys against the first page',
      value: median(starts.map(({ keysMs, pageMs }) => keysMs / pageMs)),
      unit: 'times',
      target: 1.3,
    },
  ];
}
