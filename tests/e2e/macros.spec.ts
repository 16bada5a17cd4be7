import { createDemo } from '../../protocol/virtual/demos';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import type { App } from '../support/e2e/app';
import { expect, LANGUAGES, test } from '../support/e2e/test';

const editorOf = ({ page }: App) => page.getByRole('group', { name: /^Macro \d+$/ });
const macroTab = ({ page }: App, index: number) =>
  page.getByRole('tab', { name: new RegExp(`^M${index}\\b`) });
const inEditor = (app: App, name: string) =>
  app.page.getByRole('tabpanel').getByRole('button', { name, exact: true });

/** Writes as another program would. */
function poke(keyboard: VirtualKeyboard, offset: number, byte: number): void {
  const report = new Uint8Array(32);
  report.set([0x0f, offset >> 8, offset & 0xff, 1, byte]);
  keyboard.answer(report);
}

const asksBeforeLeaving = ({ page }: App) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

function unplugAtFirstChunk(keyboard: VirtualKeyboard): void {
  const receive = keyboard.receive.bind(keyboard);
  keyboard.receive = (report) => {
    const isFirstChunk = report[0] === 0x0f && report[3]! > 1;
    if (isFirstChunk) {
      keyboard.receive = receive;
      keyboard.faults.unplugAfter(1);
    }
    receive(report);
  };
}

test('a script is completed, checked, previewed and saved', async ({ app, page }) => {
  const keyboard = createDemo('seventy-five');
  await app.open(keyboard);
  await app.tab('Macros').click();
  await macroTab(app, 4).click();
  await app.tab('Script').click();
  const [script, save] = [
    page.getByRole('textbox', { name: 'Script of M4' }),
    inEditor(app, 'Save'),
  ];
  await expect(save).toBeDisabled();
  await script.fill('hi{KC_WAT}');
  await save.click();
  await expect(page.getByRole('alert')).toHaveText(
    'Whoops! Invalid keycodes detected inside {}: KC_WAT',
  );
  await expect(editorOf(app)).toHaveAttribute('data-state', 'invalid');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('{KC_WAT}');
  await app.screenshot('script-fault');

  // The fault is selected, so typing replaces it.
  await page.keyboard.type('{');
  await expect(page.getByRole('option')).toHaveCount(10);
  await app.screenshot('script-completion');
  await page.keyboard.type('enter');
  await expect(page.getByRole('option').first()).toContainText('KC_ENT');
  await expect(page.getByRole('option', { name: 'KC_LCTL' })).toHaveCount(0);
  await expect(page.locator('.cm-tooltip-autocomplete-disabled')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await page.keyboard.type('}{250}?');
  await expect(page.getByRole('option')).toHaveCount(10);
  await page.keyboard.press('Backspace');
  await page.keyboard.type('a');
  await expect(script).toHaveText('hi{KC_ENT}{250}a');
  await expect(page.getByRole('group', { name: 'Try it' })).toContainText(/about 258 ms.*hi\s+a/);
  expect(keyboard.playMacro(4)).toBe('');
  await app.expectAccessible();
  await app.button('Play').click();
  await expect(app.button('Play')).toBeVisible();
  await save.click();
  await expect(editorOf(app)).toHaveAttribute('data-state', 'saved');
  expect(keyboard.playMacro(4)).toBe('+0b -0b +0c -0c +28 -28 250ms +04 -04');
  // The macro shows as saved a moment before the save's answer arrives.
  await expect.poll(() => asksBeforeLeaving(app)).toBe(false);

  await script.fill('other');
  page.once('dialog', (dialog) => void dialog.dismiss());
  const [question] = await Promise.all([
    page.waitForEvent('dialog'),
    page.evaluate(() => location.reload()),
  ]);
  expect(question.type()).toBe('beforeunload');
  await inEditor(app, 'Undo').click();
  await expect(script).toHaveText('hi{KC_ENT}{250}a');
  expect(await asksBeforeLeaving(app)).toBe(false);

  await app.tab('Keymap').click();
  await app.tab('Macro').click();
  await expect(app.keycode('MACRO(4)')).toHaveAttribute('title', 'hi{KC_ENT}{250}a');
  await app.layer(1).click();
  await expect(app.key('1,1')).toHaveAccessibleName(/Hello from Keywright/);
});

test('a recording is edited and saved by keyboard alone', async ({ app, page }) => {
  const keyboard = createDemo('macropad');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const steps = page.getByRole('toolbar', { name: 'Steps' }).getByRole('button');
  const root = page.locator('html');
  await page.addInitScript(() => {
    const mark = (state: string) => void (document.documentElement.dataset.keyboard = state);
    const value = { lock: async () => mark('locked'), unlock: () => mark('unlocked') };
    Object.defineProperty(navigator, 'keyboard', { value });
  });
  await app.open(keyboard);
  await app.tab('Macros').press('Enter');
  await page.getByRole('switch', { name: 'Tap Enter at the end' }).press('Space');
  await app.tabTo(app.button('Record'), 'Shift+Tab');
  await press('Enter');
  await expect(app.button('Stop recording')).toBeVisible();
  await expect(root).toHaveAttribute('data-keyboard', 'locked');
  await expect(page.getByText('Recording. Hold Esc to stop.')).toBeVisible();
  await press('Control+z', 'Tab', 'b');
  await app.screenshot('recording');
  // Holding Escape leaves fullscreen, which only a real window does.
  await page.keyboard.down('Escape');
  await page.evaluate(() => document.exitFullscreen());
  await expect(steps).toHaveText(['Ctrl+Z', 'Tab', 'B', 'Enter', 'Add a step']);
  await expect(root).toHaveAttribute('data-keyboard', 'unlocked');
  await page.keyboard.up('Escape');

  await app.tabTo(steps.first(), 'Shift+Tab');
  await press('ArrowRight', 'Delete', 'Shift+ArrowLeft');
  await expect(steps).toHaveText(['B', 'Ctrl+Z', 'Enter', 'Add a step']);
  await press('Enter');
  await app.button('Insert before').press('Enter');
  await app.button('Delay').press('Enter');
  await page.getByRole('textbox', { name: 'Milliseconds' }).fill('100000');
  await press('Enter');
  await expect(page.getByRole('dialog')).toContainText('from 1 to 99999, not "100000"');
  await page.getByRole('textbox', { name: 'Milliseconds' }).fill('1,5');
  await expect(page.getByRole('dialog')).toContainText('Type a whole number');
  await page.getByRole('textbox', { name: 'Milliseconds' }).fill(' １２０００');
  await press('Enter');
  await expect(steps.first()).toBeFocused();
  await press('ArrowRight', 'Enter');
  await page.getByRole('combobox', { name: 'Keys' }).pressSequentially('f5');
  await press('Enter');
  await app.screenshot('step');
  await app.button('Confirm').press('Enter');
  await expect(steps).toHaveText(['12000 ms', 'B+F5', 'Ctrl+Z', 'Enter', 'Add a step']);
  await app.tabTo(inEditor(app, 'Save'), 'Shift+Tab');
  await press('Enter');
  await expect
    .poll(() => keyboard.playMacro(0))
    .toBe('9999ms 2001ms +05 +3e -3e -05 +e0 +1d -1d -e0 +28 -28');
});

test('an edit outlives a replug, and a cut-off save is finished @webhid-only', async ({
  app,
  page,
  rig,
}) => {
  const keyboard = createDemo('macropad');
  const others = () => [1, 2, 3].map((index) => keyboard.playMacro(index));
  const before = others();
  const script = page.getByRole('textbox', { name: 'Script of M0' });
  await app.open(keyboard);
  await app.tab('Macros').click();
  await app.tab('Script').click();
  await script.fill('a');
  await macroTab(app, 1).click();
  await expect(macroTab(app, 0)).toContainText('Not saved yet');
  expect(await asksBeforeLeaving(app)).toBe(true);
  await macroTab(app, 0).click();
  await expect(script).toContainText('Hello');
  await app.button('Bring it back').click();
  rig.unplug(keyboard);
  await expect(script).toBeHidden();
  rig.plug(keyboard);
  await app.tab('Macros').click();
  await expect(script).toHaveText('a');

  unplugAtFirstChunk(keyboard);
  await inEditor(app, 'Save').click();
  await expect(script).toBeHidden();
  rig.unplug(keyboard);
  rig.plug(keyboard);
  await expect(page.getByText('It is now finished, and no macro was lost.')).toBeVisible();
  expect([keyboard.playMacro(0), ...others()]).toEqual(['+04 -04', ...before]);
});

test('recording works without a lock, and a doubtful save asks', async ({ app, page, rig }) => {
  const keyboard = createDemo('macropad');
  const before = keyboard.macroBuffer();
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'keyboard', { value: undefined }),
  );
  await app.open(keyboard);
  await app.tab('Macros').click();
  await page.getByRole('switch', { name: 'Record delays' }).check();
  await app.button('Record').click();
  await expect(page.getByText('system shortcuts will not be caught')).toBeVisible();
  await page.keyboard.press('a', { delay: 20 });
  await page.keyboard.down('Shift');
  await app.button('Stop recording').click();
  await page.keyboard.up('Shift');
  await expect(editorOf(app)).toContainText(/↓A\d+ ms↑A/);
  await expect(page.getByRole('alert')).toContainText('KC_LSFT is pressed and never released');

  unplugAtFirstChunk(keyboard);
  await inEditor(app, 'Save').click();
  await expect(editorOf(app)).toBeHidden();
  rig.unplug(keyboard);
  poke(keyboard, 0, 0x23);
  rig.plug(keyboard);
  await app.tab('Macros').click();
  await expect(page.getByText('The save of M0 began on')).toBeVisible();
  await app.expectAccessible();
  await app.screenshot('interrupted');
  await app.button('Undo the save').click();
  await expect(macroTab(app, 0)).toContainText('Hello');
  expect(keyboard.macroBuffer()).toEqual(before);
});

test('damaged macros are repaired, and a foreign one stays', async ({ app, page }) => {
  const keyboard = createDemo('classic');
  poke(keyboard, 0, 0xe9);
  poke(keyboard, keyboard.board.macroBufferSize - 1, 0xff);
  await app.open(keyboard);
  await app.tab('Macros').click();
  await expect(page.getByText('A repair keeps M0, M1, M2, M3')).toBeVisible();
  await app.expectAccessible();
  await app.screenshot('damaged');
  await app.button('Repair').click();
  await expect(editorOf(app)).toContainText('written by another program');
  await expect(page.getByRole('switch', { name: 'Record delays' })).toBeDisabled();
  await app.screenshot('unreadable');

  await macroTab(app, 1).click();
  const box = (await app.button('Chord: Ctrl+C').boundingBox())!;
  await app.button('Chord: Ctrl+A').hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 5 });
  await expect(app.button('Chord: Ctrl+C')).toHaveAttribute('data-drop', 'after');
  await page.mouse.up();
  await app.expectAccessible();
  await inEditor(app, 'Save').click();
  await expect.poll(() => keyboard.playMacro(1)).toBe('+e0 +06 -06 -e0 +e0 +04 -04 -e0');
  expect(keyboard.macroBuffer()[0]).toBe(0xe9);
});

test('the palette follows the macro count', async ({ app, page, rig }) => {
  const { board } = createDemo('macropad');
  const [few, none] = [4, 0].map((macroCount) => new VirtualKeyboard({ ...board, macroCount }));
  await app.open(few);
  await app.tab('Macro').click();
  await expect(page.getByRole('toolbar', { name: 'Macros' }).getByRole('button')).toHaveCount(4);
  rig.unplug(few!);
  await expect(app.tab('Macro')).toBeHidden();
  rig.plug(none!);
  await app.tab('Special').click();
  await expect(page.getByRole('tabpanel', { name: 'Special' })).toContainText(
    'does not support macros',
  );
  await expect(app.tab('Macros')).toBeHidden();
});

for (const language of LANGUAGES) {
  test(`a step is added in ${language}`, async ({ app, page }) => {
    const keyboard = createDemo('seventy-five');
    await page.setViewportSize({ width: 1024, height: 600 });
    await app.open(keyboard, { language });
    await app.tab(app.t('macros:title')).first().click();
    await macroTab(app, 3).click();
    await app.button(app.t('macros:add')).click();
    await page.getByRole('textbox', { name: app.t('macros:kind.text') }).fill('é');
    await app.button(app.t('common:confirm')).click();
    await expect(page.getByRole('dialog')).toContainText('U+00E9');
    if (language === 'en') await app.expectAccessible();
    await page.getByRole('textbox', { name: app.t('macros:kind.text') }).fill('ok');
    await app.button(app.t('common:confirm')).click();
    await app.screenshot(`small-${language}`);
    await inEditor(app, app.t('macros:save')).click();
    await expect.poll(() => keyboard.playMacro(3)).toMatch(/-28 \+12 -12 \+0e -0e$/);
  });
}
