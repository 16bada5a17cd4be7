import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { findOnPath } from '../../../scripts/browsers.js';
import { homeEnv, tempFolder } from '../cli';

export const hasWebKit = Boolean(findOnPath('WebKitWebDriver') && findOnPath('xvfb-run'));

if (!hasWebKit && process.env.KEYWRIGHT_REQUIRE_ALL) {
  throw new Error('WebKitWebDriver and xvfb-run are not installed (Linux only)');
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Safari's engine through plain WebDriver calls, since Playwright drives only its own build. */
export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    env: { ...process.env, ...homeEnv(tempFolder()), LANG: 'en_US.UTF-8' },
    detached: true,
    stdio: 'ignore',
  });
  // The group holds the display, the driver and the browser.
  const close = () => void process.kill(-driver.pid!, 'SIGTERM');

  async function post(path: string, body: object = {}): Promise<any> {
    const url = `http://127.0.0.1:${port}/session${path}`;
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    session = `/${(await post('', { capabilities: {} })).sessionId}`;
    await post(`${session}/window/rect`, { width: 1280, height: 900 });
  } catch (error) {
    close();
    throw error;
  }

  /** Tries until the element is there and takes it. */
  const act = (xpath: string, action: string, body?: object) =>
    expect(async () => {
      const found = await post(`${session}/element`, { using: 'xpath', value: xpath });
      await post(`${session}/element/${Object.values(found)[0]}/${action}`, body);
    }).toPass({ timeout: 30_000 });

  return {
    close,
    goto: (url: string) => post(`${session}/url`, { url }),
    click: (xpath: string) => act(xpath, 'click'),
    type: (xpath: string, text: string) => act(xpath, 'value', { text }),
    run: (script: string) => post(`${session}/execute/sync`, { script, args: [] }),
  };
}
