import { createDemo } from '../../protocol/virtual/demos';
import { expect, test } from '../support/e2e/test';
import { vialPad } from '../support/vial';

const [KC_A, KC_B] = [0x04, 0x05];

test.use({ serviceWorkers: 'allow' });

test('a Vial keyboard draws itself and has its knobs changed, also with the server dead', async ({
  app,
  page,
  rig,
  context,
}) => {
  const keyboard = createDemo('vial');
  const turn = (name: RegExp) => page.getByRole('button', { name });
  const clockwise = turn(/^Knob 0 · Turn right/);
  async function setClockwise(keycode: string) {
    await clockwise.press('Enter');
    await page.keyboard.type(keycode);
    await page.keyboard.press('Enter');
    await expect(clockwise).toHaveAccessibleName(new RegExp(`\\(${keycode}\\)`));
  }

  await app.open(keyboard);
  await expect(turn(/^Knob 0 · Turn left/)).toHaveAccessibleName(/KC_VOLD/);
  await setClockwise('KC_A');
  expect(keyboard.encoderAt(0, 0, true)).toBe(KC_A);
  await app.screenshot('vial');

  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('/')))).toBe(true);
  await rig.stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await app.button('Go on in the browser (WebHID)').press('Enter');
  await app.expectConnection('webhid');
  await setClockwise('KC_B');
  expect(keyboard.encoderAt(0, 0, true)).toBe(KC_B);
});

test('an unsaved macro does not pass to another Vial keyboard with the same USB ids', async ({
  app,
  page,
  rig,
}) => {
  const [first, second] = [vialPad({ uid: 1n }), vialPad({ uid: 2n }, { name: 'Other' })];
  const script = page.getByRole('textbox', { name: 'Script of M0' });
  async function openScript() {
    for (const name of ['Macros', 'Script']) await app.tab(name).press('Enter');
  }
  await app.open(first);
  await openScript();
  await script.fill('secret');
  rig.unplug(first);
  await expect(script).toBeHidden();
  rig.plug(second);
  await expect(app.button('Keyboard: Other')).toBeVisible();
  await openScript();
  await expect(script).not.toContainText('secret');
  rig.unplug(second);
  await expect(script).toBeHidden();
  rig.plug(first);
  await app.button(app.t('macros:unsaved.open')).press('Enter');
  await expect(script).toHaveText('secret');
});
