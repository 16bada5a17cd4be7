import { readFileSync } from 'node:fs';
import { createDemo } from '../../protocol/virtual/demos';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';

const stepsOf = ({ page }: App) => page.getByRole('toolbar', { name: 'Steps' }).getByRole('button');
const scriptOf = ({ page }: App) => page.getByRole('textbox', { name: /^Script of/ });
const versionsOf = async ({ page }: App) => {
  const versions = page.getByRole('dialog').getByRole('textbox');
  return Promise.all((await versions.all()).map((version) => version.inputValue()));
};

async function openMacro(app: App, index: number, mode = 'Script') {
  await app.tab('Macros').click();
  await app.page.getByRole('tab', { name: new RegExp(`^M${index}\\b`) }).click();
  await app.tab(mode).click();
}

/** Makes M0 start with `letter`, as another program would. */
function pokeLetter(keyboard: VirtualKeyboard, letter: string): void {
  const report = new Uint8Array(32);
  report.set([0x0f, 0, 0, 1, letter.charCodeAt(0)]);
  keyboard.answer(report);
}

test('an unsaved edit is named wherever the user goes, and is stored nowhere', async ({
  app,
  page,
  rig,
}) => {
  const [keyboard, other] = [createDemo('macropad'), createDemo('classic')];
  const banner = page.getByRole('status').filter({ hasText: 'Not saved yet: macro M5' });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url(), request.postData() ?? ''));
  await app.open(keyboard);
  await openMacro(app, 5, 'Recorder');
  await app.button('Add a step').click();
  await page.getByRole('textbox', { name: 'Text' }).fill('hunter2');
  rig.unplug(keyboard);
  await expect(banner).toContainText('until the keyboard is back');
  await app.button('Show or discard').press('Enter');
  await expect.poll(() => versionsOf(app)).toEqual(['hunter2']);
  await app.screenshot('draft-away');
  await page.keyboard.press('Enter');

  rig.publish(other);
  rig.plug(other);
  await expect(app.key('0,0')).toBeVisible();
  rig.plug(keyboard);
  await app.button('Continue editing').press('Enter');
  await expect(stepsOf(app)).toHaveText(['hunter2', 'Add a step']);
  await expect(banner).toBeHidden();
  await app.tab('Keymap').click();
  await expect(banner).toBeVisible();
  await app.screenshot('draft-banner');
  await app.expectAccessible();
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page).toHaveURL(/settings/);
  const stored = await page.evaluate(() => [
    { ...localStorage },
    { ...sessionStorage },
    document.cookie,
    history.state,
  ]);
  expect(JSON.stringify([stored, requests, page.url()])).not.toContain('hunter2');

  await app.button('Continue editing').click();
  await expect(stepsOf(app)).toHaveText(['hunter2', 'Add a step']);
  await page.keyboard.press('Control+s');
  await expect.poll(() => keyboard.playMacro(5)).toMatch(/^\+0b -0b .* -1f$/);
  await app.tab('Keymap').click();
  await expect(banner).toBeHidden();
});

test('in the pane, Ctrl+Z takes back a step and Ctrl+S saves', async ({ app, page }) => {
  const keyboard = createDemo('macropad');
  const steps = stepsOf(app);
  await app.open(keyboard);
  await app.key('1,0').click();
  await app.keycode('KC_A').click();
  await openMacro(app, 1, 'Recorder');
  await expect(steps).toHaveText(['Ctrl+A', 'Ctrl+C', 'Add a step']);
  await steps.first().press('Delete');
  await page.keyboard.press('Delete');
  await expect(steps).toHaveText(['Add a step']);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Control+z');
  await expect(steps).toHaveText(['Ctrl+A', 'Ctrl+C', 'Add a step']);
  await page.keyboard.press('Meta+Shift+z');
  await expect(steps).toHaveText(['Ctrl+C', 'Add a step']);
  await page.keyboard.press('Meta+s');
  await expect(page.getByText('Saved to the keyboard')).toBeVisible();
  expect(keyboard.playMacro(1)).toBe('+e0 +06 -06 -e0');

  await app.button('Add a step').press('Enter');
  await page.keyboard.type('b');
  await page.keyboard.press('Control+s');
  await expect.poll(() => keyboard.playMacro(1)).toBe('+e0 +06 -06 -e0 +05 -05');
  await expect(steps.last()).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(steps).toHaveText(['Ctrl+C', 'Add a step']);
  expect([keyboard.playMacro(1), keyboard.keycodeAt(0, 1, 0)]).toEqual([
    '+e0 +06 -06 -e0 +05 -05',
    0x04,
  ]);
});

test('"Saved" goes when the save is undone', async ({ app, page }) => {
  await app.open(createDemo('macropad'));
  await openMacro(app, 0);
  await scriptOf(app).fill('a{KC_ENTER}');
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Saved to the keyboard')).toBeVisible();
  await app
    .button(app.t('undo:next.undo', { what: app.t('undo:subject.macro', { name: 'M0' }) }))
    .click();
  await expect(scriptOf(app)).toContainText('Hello');
  await expect(page.getByText('Saved to the keyboard')).toBeHidden();
});

test('a save and an undo show what another program wrote, and ask', async ({ app, page }) => {
  const keyboard = createDemo('macropad');
  await app.open(keyboard);
  await openMacro(app, 0);
  await scriptOf(app).fill('a');
  pokeLetter(keyboard, 'J');
  const before = keyboard.macroBuffer();
  await page.keyboard.press('Control+s');
  await expect.poll(() => versionsOf(app)).toEqual([expect.stringMatching(/^Jello/), 'a']);
  await app.screenshot('conflict');
  await app.expectAccessible();
  expect(keyboard.macroBuffer()).toEqual(before);
  await app.button('Save my edit').press('Enter');
  await expect(page.getByText('Saved to the keyboard')).toBeVisible();
  expect(keyboard.playMacro(0)).toBe('+04 -04');

  pokeLetter(keyboard, 'b');
  await app.button('Undo: macro M0').click();
  await expect.poll(() => versionsOf(app)).toEqual(['b', expect.stringMatching(/^Jello/)]);
  expect(keyboard.playMacro(0)).toBe('+05 -05');
  await app.button('Replace it').press('Enter');
  await expect.poll(() => keyboard.macroBuffer()).toEqual(before);
});

test("another tab's save is neither overwritten nor undone unasked", async ({ app, page, rig }) => {
  const keyboard = createDemo('macropad');
  await app.open(keyboard);
  await openMacro(app, 0);
  await scriptOf(app).fill('a');
  const second = new App(await page.context().newPage(), rig, 'daemon');
  await second.visit();
  await openMacro(second, 0);
  await scriptOf(second).fill('b');
  await second.page.keyboard.press('Control+s');

  await page.bringToFront();
  await expect(page.getByRole('alert')).toContainText('M0 has changed on the keyboard');
  await app.screenshot('conflict-warning');
  await app.button('Compare').click();
  await expect.poll(() => versionsOf(app)).toEqual(['b', 'a']);
  await app.button("Keep the keyboard's").click();
  await expect(scriptOf(app)).toHaveText('b');
  await app.button('Undo: macro M0').click();
  await expect(page.getByRole('dialog', { name: 'Replace M0?' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(keyboard.playMacro(0)).toBe('+05 -05');
});

test('a macro that is marked private before its save is in no snapshot @webhid-only', async ({
  app,
  page,
}) => {
  const keyboard = createDemo('macropad');
  const mark = page.getByRole('switch', { name: 'Private' });
  async function newestSnapshot() {
    await app.tab('History').click();
    await page.getByRole('radio', { name: /On the keyboard/ }).check();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      app.button('Export').click(),
    ]);
    return JSON.parse(readFileSync(await download.path(), 'utf8'));
  }
  await page.addInitScript(() => Reflect.deleteProperty(window, 'showSaveFilePicker'));
  await page.setViewportSize({ width: 720, height: 600 });
  await app.open(keyboard);
  await openMacro(app, 5, 'Recorder');
  await expect(mark).toBeEnabled();
  await expect(app.button('Save')).toBeInViewport({ ratio: 1 });
  await app.screenshot('private-narrow');
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.tab('Script').click();
  await scriptOf(app).fill('hunter2');
  await app.tabTo(mark);
  await page.keyboard.press('Space');
  await app.screenshot('private-question');
  await app.button('Make it private').press('Enter');
  await expect(mark).toBeChecked();
  await expect(mark).toHaveAccessibleDescription(/cannot be brought back after a firmware update/);
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Saved to the keyboard')).toBeVisible();
  expect(keyboard.playMacro(5)).toMatch(/^\+0b -0b .* -1f$/);
  await app.expectAccessible();
  expect(JSON.stringify(await newestSnapshot())).not.toContain('hunter2');

  await app.visit();
  await openMacro(app, 5);
  await expect(mark).toBeChecked();
  await mark.press('Space');
  await expect(mark).not.toBeChecked();
  await expect.poll(async () => (await newestSnapshot()).macros[5]).toBe('hunter2');

  await app.button('Stop and forget them').click();
  await app.tab('Macros').click();
  await expect(page.getByText('You chose to keep no macros on this computer')).toBeVisible();
  await expect(mark).toBeHidden();
});
