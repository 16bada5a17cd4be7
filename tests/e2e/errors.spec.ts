import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import type { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';
import { fixture, virtualKeyboard } from '../support/hub-rig';

/** Tells the page of an error as the browser does. A real one would fail the test. */
const raise = (page: Page, type: 'error' | 'unhandledrejection', message: string) =>
  page.evaluate(
    ([type, message]) => {
      const error = new TypeError(message);
      const promise = Promise.resolve();
      dispatchEvent(
        type === 'error'
          ? new ErrorEvent(type, { error, message })
          : new PromiseRejectionEvent(type, { promise, reason: error }),
      );
    },
    [type, message] as const,
  );

async function remapWithDamagedReply(app: App, keyboard: VirtualKeyboard) {
  await app.key('0,0').click();
  keyboard.faults.damageEcho();
  await app.keycode('KC_A').click();
  await expect.poll(() => keyboard.keycodeAt(0, 0, 0)).toBe(0x04);
}

const icon = (page: Page, total: number) => page.getByRole('link', { name: `Errors: ${total}` });

test('errors of keyboard and page are counted, listed, saved and cleared @webhid-only', async ({
  app,
  page,
}) => {
  const keyboard = virtualKeyboard({ definition: fixture({ name: '=SUM(1,"<b>键")' }) });
  await app.open(keyboard);
  await expect(page.getByRole('link', { name: /error\(s\)/ })).toBeHidden();
  await remapWithDamagedReply(app, keyboard);
  await expect(icon(page, 1)).toBeVisible();
  await raise(page, 'unhandledrejection', '@first\nline two');
  await app.tabTo(icon(page, 2), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row')).toHaveText([/Time/, /@first/, /<b>键.*incorrect response/]);
  await app.screenshot('errors');

  const saving = page.waitForEvent('download');
  await app.button('Download CSV').press('Enter');
  const time = expect.stringMatching(/^\d{4}-.*Z$/);
  expect(parse(readFileSync(await (await saving).path()), { bom: true })).toEqual([
    ['timestamp', 'productName', 'vendorId', 'productId', 'message'],
    [time, `'=SUM(1,"<b>键")`, '0x4B57', '0x0F01', expect.stringContaining('incorrect response')],
    [time, '', '', '', "'@first\nline two"],
  ]);

  const answers = await page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    const data = { command: 'fetchLogs' };
    const heard: { origin: string; payload?: { request: string }[] }[] = [];
    port2.onmessage = () => heard.push({ origin: 'foreign' });
    dispatchEvent(new MessageEvent('message', { data, origin: 'null', source: port1 }));
    await new Promise((done) => {
      addEventListener('message', ({ data }) => {
        if (data.command === 'logs') done(heard.push({ origin: 'own', payload: data.payload }));
      });
      postMessage(data, location.origin);
    });
    return heard;
  });
  expect(answers.map(({ origin }) => origin)).toEqual(['own']);
  expect(answers[0]!.payload!.map(({ request }) => request)).toContain('05 00 00 00 00 04');

  await app.button('Clear').press('Enter');
  await expect(page.getByRole('heading', { name: 'No errors' })).toBeVisible();
  await expect(page.getByRole('link', { name: /error\(s\)/ })).toBeHidden();
});

test('a crash gets a dialog, and stays in the list without a hub', async ({ app, page, rig }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await app.open([], { path: '/errors' });
  await page.evaluate(() => {
    Intl.DateTimeFormat = function () {
      throw new Error('No calendar');
    } as never;
  });
  await raise(page, 'error', 'Uncaught');
  const dialog = page.getByRole('alertdialog', { name: 'Keywright ran into a fault' });
  await expect(dialog).toContainText('No calendar');
  await app.expectAccessible();
  await dialog.getByRole('link', { name: 'Show errors' }).press('Enter');
  await app.expectConnection('daemon');
  await rig.stop();
  await app.expectConnection('lost');
  await raise(page, 'error', 'Alone');
  await expect(page.getByRole('row')).toHaveText([/Time/, /Alone/, /No calendar/, /Uncaught/]);
  await expect(icon(page, 3)).toBeVisible();
  expect(scripts.filter((url) => url.includes('/assets/reporting'))).toEqual([]);
});

test("the page's own list keeps no text that JSON.parse quotes", async ({ app, page }) => {
  await app.open([], { path: '/errors' });
  const message = await page.evaluate(() => {
    try {
      return JSON.parse('["a",hunter2]');
    } catch (error) {
      dispatchEvent(new ErrorEvent('error', { error }));
      return String(error);
    }
  });
  expect(message).toContain('hunter2');
  await expect(page.getByRole('row')).toHaveText([/Time/, /Damaged JSON text$/]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('hunter2');
});

test('with a DSN, each error is reported once, without its text', async ({ app, page }) => {
  const bodies: string[] = [];
  const sentry = createServer(async (request, response) => {
    bodies.push(await text(request));
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end('{}');
  });
  await once(sentry.listen(0, '127.0.0.1'), 'listening');
  const events = () => bodies.map((body) => JSON.parse(body.split('\n')[2]!));
  const kinds = () => events().map(({ exception }) => exception.values[0].value);
  try {
    const reportErrors = `http://key@127.0.0.1:${(sentry.address() as AddressInfo).port}/1`;
    const keyboard = virtualKeyboard();
    await app.open(keyboard, { serve: { reportErrors } });
    await remapWithDamagedReply(app, keyboard);
    await expect.poll(kinds).toEqual(['link/incorrect-response']);
    expect(events()[0].tags).toEqual({
      productName: 'Test Pad',
      vendorId: '0x4B57',
      protocol: 12,
    });

    await app.visit({ path: '/errors?hunter2' });
    await expect(page.getByText('go to whoever runs this Keywright')).toBeVisible();
    await raise(page, 'error', `hunter2\n    at x (${app.rig.url}/assets/hunter2.js:1:1)`);
    await expect.poll(kinds).toEqual(['link/incorrect-response', 'common/unexpected']);
    expect(bodies.join()).not.toMatch(/hunter2|05 00|breadcrumbs|"request"|"user"/);
  } finally {
    sentry.closeAllConnections();
    sentry.close();
  }
});
