import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';
import { hasWebKit, launchWebKit } from '../support/e2e/webkit';

const tab = (name: string) => `//*[@role="tab"][starts-with(normalize-space(), "${name}")]`;
const SAVE = '//*[@role="tabpanel"]//button[normalize-space()="Save"][not(@disabled)]';

/** WebDriver cannot see downloads, so the file is read where the page hands it to the browser. */
const CATCH_DOWNLOAD = `
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), create(blob));
`;

test('WebKit remaps a key, and saves a macro and a layout', async ({ rig }) => {
  test.skip(!hasWebKit, 'WebKitWebDriver and xvfb-run are not installed.');
  const keyboard = createDemo('seventy-five');
  rig.publish(keyboard);
  rig.plug(keyboard);
  await rig.start();
  const webkit = await launchWebKit();
  try {
    await webkit.goto(`${rig.url}/?lng=en`);
    await webkit.click('//button[normalize-space()="Got it"]');
    await expect.poll(() => webkit.run('return document.body.innerText')).not.toContain('password');
    await webkit.click('//*[@aria-label="Layer 1"]');
    await webkit.click('//*[@data-key="2,1"]');
    await webkit.click('//*[@role="toolbar"]/button[contains(@aria-label, "(KC_B)")]');
    await expect.poll(() => keyboard.keycodeAt(1, 2, 1)).toBe(0x05);

    for (const name of ['Macros', 'M4', 'Script']) await webkit.click(tab(name));
    await webkit.type('//*[@aria-label="Script of M4"]', 'hi');
    await webkit.click(SAVE);
    await expect.poll(() => keyboard.playMacro(4)).toBe('+0b -0b +0c -0c');

    await webkit.click(tab('Save + Load'));
    await webkit.run(CATCH_DOWNLOAD);
    await webkit.click(SAVE);
    await expect.poll(() => webkit.run('return window.saved ?? null')).not.toBeNull();
    const { layers, macros } = JSON.parse(await webkit.run('return window.saved'));
    expect([layers[1][2 * 16 + 1], macros[4]]).toEqual(['KC_B', 'hi']);
  } finally {
    webkit.close();
  }
});
