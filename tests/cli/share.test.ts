import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../support/cli';
import { failure, printed, virtualPad } from './fixtures';

test("share prints a link that load takes, and the link's host is never asked", async () => {
  const asked: unknown[] = [];
  const host = createServer(({ url }, response) => response.end(void asked.push(url)));
  await once(host.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void host.close());
  const site = `http://127.0.0.1:${(host.address() as AddressInfo).port}`;
  const [sender, receiver] = [virtualPad({ layers: 1 }), virtualPad({ layers: 1 })];
  await sender.run('set', '0', '1,2', 'QK_BOOT');

  const { stdout: link, stderr } = await sender.run('share', '--site', site);
  expect(link).toMatch(new RegExp(`^${site}/#layout=1-\\d+-\\w+\\n$`));
  expect(stderr).toBe('Macros are left out.\n');
  const loaded = await receiver.run('load', ` <${link}>`);
  expect(loaded.stderr).toMatch(/warning: Layer 0, key 1,2: .* new firmware \(QK_BOOT\)/);
  expect(await receiver.run('get', '0', '1,2')).toEqual(printed('RESET'));
  expect(await runCli(['show', `${site}/mine.json`])).toEqual(failure(1, 'never fetches'));
  expect(await runCli(['share', link, '--offline'])).toMatchObject({
    stdout: expect.stringMatching(/^http:\/\/127\.0\.0\.1:6161\/#layout=1-/),
    stderr: expect.stringContaining('The receiver needs Keywright.'),
  });
  expect(asked).toEqual([]);
});
