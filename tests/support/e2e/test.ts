import { test as base, expect, type Page } from '@playwright/test';
import { App, type Connection } from './app';
import { fakeHid } from './fake-hid';
import { fakeSerial, type SerialChooser } from './fake-serial';
import { Rig } from './rig';

export interface Options {
  connection: Connection;
}

interface Fixtures {
  rig: Rig;
  /** The browser's device chooser; everything is granted unless a test says otherwise. */
  chooser: { isGranted: boolean };
  /** Its serial port chooser; no port is allowed until the page has asked. */
  serialChooser: SerialChooser;
  app: App;
}

export const LANGUAGES = ['en', 'zh', 'ja', 'ko'];

export const test = base.extend<Options & Fixtures>({
  connection: ['daemon', { option: true }],

  async rig({}, use) {
    const rig = await Rig.create();
    await use(rig);
    await rig.close();
  },

  async chooser({ context, rig, browserName }, use) {
    await use(
      browserName === 'chromium' ? await fakeHid(context, rig.adapter) : { isGranted: false },
    );
  },

  async serialChooser({ context, rig, browserName }, use) {
    await use(
      browserName === 'chromium'
        ? await fakeSerial(context, rig.adapter.serial)
        : { isAccepted: false, requests: [] },
    );
  },

  async app({ page, rig, connection, chooser, serialChooser }, use, { project, tags }) {
    // Asked for, so that `navigator.hid` and `navigator.serial` are in place before the first page loads.
    void [chooser, serialChooser];
    const faults: string[] = [];
    const watch = (opened: Page) => {
      opened.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      opened.on('console', (message) => {
        if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
      });
    };
    watch(page);
    page.context().on('page', watch);
    await use(new App(page, rig, connection, tags.includes(`@${project.name}`)));
    expect(faults, 'uncaught errors in the page').toEqual([]);
  },
});

export { expect };
