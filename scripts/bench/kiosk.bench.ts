import type { CDPSession, Page } from '@playwright/test';
import { existsSync, readdirSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { openDatabase } from '../../daemon/store/database';
import { matchingRecords } from '../../protocol/features/kiosk/records';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { launchChromium } from '../../tests/support/browsers';
import { Rig } from '../../tests/support/e2e/rig';
import { virtualKeyboard } from '../../tests/support/hub-rig';
import type { Row } from './row';

const CYCLES = 1000;
/** Until then, compiled code and caches still grow. */
const WARM_UP_CYCLES = 200;
const DESCRIPTORS = '/proc/self/fd';

/** Playwright's own waits poll slowly and keep objects in both processes, which would be measured. */
const UNTIL = `window.until = (selector, isWanted) => new Promise((resolve, reject) => {
  const deadline = setTimeout(() => reject(new Error('Waited in vain for ' + selector)), 30000);
  const check = () => {
    if (Boolean(document.querySelector(selector)) !== isWanted) return;
    observer.disconnect();
    clearTimeout(deadline);
    resolve();
  };
  const observer = new MutationObserver(check);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  check();
})`;

async function cycle(rig: Rig, keyboard: VirtualKeyboard, session: CDPSession): Promise<void> {
  async function until(selector: string, isWanted: boolean): Promise<void> {
    const expression = `until('${selector}', ${isWanted})`;
    const { exceptionDetails } = await session.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
  }
  const { rows, cols } = keyboard.board;
  rig.adapter.plug(keyboard);
  for (const action of ['press', 'release'] as const) {
    for (let at = 0; at < rows * cols; at++) keyboard[action](Math.floor(at / cols), at % cols);
    await until('[data-down]', action === 'press');
  }
  rig.unplug(keyboard);
  await until('[data-key]', false);
  keyboard.clearRequests();
}

async function usage(page: Page, session: CDPSession): Promise<Record<string, number>> {
  // The last notes end, and so do the listings that follow an unplug.
  await page.waitForTimeout(1500);
  await session.send('HeapProfiler.collectGarbage');
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { heapUsed, external } = process.memoryUsage();
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const files = existsSync(DESCRIPTORS) ? readdirSync(DESCRIPTORS).length : 0;
  return {
    daemonMb: (heapUsed + external) / 1e6,
    daemonHandles: process.getActiveResourcesInfo().length + files,
    pageMb: (await session.send('Runtime.getHeapUsage')).usedSize / 1e6,
    pageHandles: nodes + jsEventListeners,
  };
}

async function countPasses(dataDir: string): Promise<number> {
  const database = await openDatabase(dataDir);
  let passes = 0;
  for await (const { verdict } of matchingRecords(database.store))
    passes += Number(verdict === 'pass');
  await database.close();
  return passes;
}

export async function measure(): Promise<Row[]> {
  const [rig, browser, keyboard] = [await Rig.create(), await launchChromium(), virtualKeyboard()];
  try {
    await rig.start({ kiosk: true });
    // Without a graphics card, painting is most of the work, and it goes by the area.
    const page = await browser.newPage({
      serviceWorkers: 'block',
      viewport: { width: 320, height: 240 },
    });
    await page.goto(rig.url);
    await page.getByRole('heading', { name: 'Test your keyboard' }).click();
    await page.evaluate(`${UNTIL}; undefined`);
    const session = await page.context().newCDPSession(page);

    for (let done = 0; done < WARM_UP_CYCLES; done++) await cycle(rig, keyboard, session);
    const before = await usage(page, session);
    for (let done = WARM_UP_CYCLES; done < CYCLES; done++) await cycle(rig, keyboard, session);
    const after = await usage(page, session);

    const growth = (name: string): number => after[name]! - before[name]!;
    return [
      { name: 'Kiosk, growth of the daemon', value: growth('daemonMb'), unit: 'MB', target: 2 },
      {
        name: 'Kiosk, growth of the daemon',
        value: growth('daemonHandles'),
        unit: 'handles',
        target: 2,
      },
      { name: 'Kiosk, growth of the page', value: growth('pageMb'), unit: 'MB', target: 2 },
      {
        name: 'Kiosk, growth of the page',
        value: growth('pageHandles'),
        unit: 'nodes and listeners',
        target: 10,
      },
      {
        name: 'Kiosk, cycles without their record',
        value: Math.abs(CYCLES - (await countPasses(rig.dataDir))),
        unit: 'cycles',
        target: 0,
      },
    ];
  } finally {
    await browser.close();
    await rig.close();
  }
}
