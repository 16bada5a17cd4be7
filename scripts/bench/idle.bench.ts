import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../tests/support/browsers';
import { virtualKeyboard } from '../../tests/support/hub-rig';
import { startUpstream } from '../../tests/support/mock-upstream';
import { hasUmockdev, startDaemonOnHidraw } from '../../tests/support/umockdev';
import { memoryMb } from './memory';
import { type Row, skip } from './row';

const SETTLE_MS = 10_000;
/** V8 compacts its heap once after the work ends, which would dominate a short window. */
const WINDOW_MS = 60_000;
/** The unit of the times in /proc. */
const TICK_MS = 10;

/** User and system time, of all threads. */
function cpuMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

export async function measure(): Promise<Row[]> {
  if (!hasUmockdev) return skip('the idle daemon is measured on Linux, with umockdev and socat.');
  const keyboard = virtualKeyboard();
  const upstream = await startUpstream([keyboard.board.definition]);
  try {
    const args = ['--definitions-url', upstream.url];
    const daemon = await startDaemonOnHidraw(keyboard, keyboard.board, args);
    return await watchIdle(daemon.url, daemon.pid).finally(() => daemon.stop());
  } finally {
    await upstream.close();
  }
}

async function watchIdle(url: string, pid: number): Promise<Row[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator('[data-key="0,0"]').waitFor();
    await sleep(SETTLE_MS);
    const [startMs, startCpuMs] = [performance.now(), cpuMs(pid)];
    await sleep(WINDOW_MS);
    const percent = (100 * (cpuMs(pid) - startCpuMs)) / (performance.now() - startMs);
    return [
      { name: 'Idle daemon, memory', value: memoryMb(pid, 'VmRSS'), unit: 'MB', target: 150 },
      { name: 'Idle daemon, processor', value: percent, unit: '% of a core', target: 1 },
    ];
  } finally {
    await browser.close();
  }
}
