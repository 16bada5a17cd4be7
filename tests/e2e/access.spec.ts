import { openDatabase } from '../../daemon/store/database';
import { toCatalogForm } from '../../protocol/definitions/catalog-form';
import { pinWrites } from '../../protocol/features/kiosk/pin';
import { createDemo } from '../../protocol/virtual/demos';
import { DEMOS } from '../../protocol/virtual/demos/list';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { presetSettings } from '../support/drawing';
import type { App } from '../support/e2e/app';
import { choose } from '../support/e2e/media';
import { showAs } from '../support/e2e/show-as';
import { test as base, expect } from '../support/e2e/test';
import { Tour, WINDOWS } from '../support/e2e/tour/tour';
import { fixture, GIF, gifOf } from '../support/media';
import { savedDemo } from '../support/moves';
import { linkTo } from '../support/share';

const test = base.extend<{ tour: Tour }>({
  async tour({ app }, use) {
    const tour = await Tour.start(app.page);
    await use(tour);
    expect(tour.findings).toEqual([]);
  },
});

test.use({ viewport: WINDOWS.half });
test.describe.configure({ timeout: 600_000 });

const DEMO_MS = 200_000;

const heading = (app: App, name: string) => app.page.getByRole('heading', { name, exact: true });
const badge = (app: App) => app.page.getByRole('button', { name: /^Keyboard: / });
const pane = (app: App) => ({ scope: app.page.getByRole('tabpanel').first() });

function removeWebHid() {
  for (const owner of [navigator, Navigator.prototype]) Reflect.deleteProperty(owner, 'hid');
}

async function openPane(app: App, ...tabs: string[]) {
  for (const name of tabs) await app.tab(name).last().press('Enter');
}

async function plugOnly(app: App, keyboard: VirtualKeyboard, name: string) {
  app.rig.plug(keyboard);
  await expect(app.button(`Keyboard: ${name}`)).toBeVisible();
  await expect(app.tab('Macros')).toBeVisible();
}

test('every pane and submenu of the demo keyboards', async ({ app, rig, tour }) => {
  // The Vial demo shares most panes with these, and has a test for the others.
  const demos = DEMOS.filter(({ id }) => id !== 'vial').map(({ id, name }) => ({
    name,
    keyboard: createDemo(id),
  }));
  for (const { keyboard } of demos) rig.publish(keyboard);
  await app.open();
  await expect(app.page.getByRole('button', { name: /^Keywright Pad/ })).toBeVisible();
  await tour.stop('loader', { isWaiting: true });
  for (const { name, keyboard } of demos) {
    // The deadline is there to catch a hang, so each keyboard adds to it.
    test.setTimeout(test.info().timeout + DEMO_MS);
    await plugOnly(app, keyboard, name);
    if (keyboard === demos[0]!.keyboard) await tour.stop('configure');
    else await tour.glance(name);
    if (keyboard.board.config?.actuation) {
      await openPane(app, 'Actuation');
      await app.button('Start self-check').press('Enter');
      await expect(app.tab('Rapid trigger (RT)')).toBeVisible();
    }
    await tour.tabs('pane');
    rig.unplug(keyboard);
  }
});

test('the screens that only a Vial keyboard has', async ({ app, page, tour }) => {
  await app.open(createDemo('vial'));
  await tour.glance('Keywright Vial');
  await app.key('1,0').press('Enter');
  await openPane(app, 'Tap Dances');
  await tour.stop('tap-dances', pane(app));
  await openPane(app, 'Combos');
  await expect(app.button('New combo')).toBeVisible();
  await tour.stop('combos');
  await openPane(app, 'Key Rules');
  await tour.popup('override', app.button('Add a key override'));
  await tour.stop('key-rules', pane(app));
  await openPane(app, 'Alternate repeat');
  await tour.popup('repeat', app.button('Add a pair'));
  await openPane(app, 'Key Behavior');
  await tour.stop('key-behavior', pane(app));
  await openPane(app, 'Lighting');
  await tour.glance('vial-lighting');
  await openPane(app, 'Macros', 'Script');
  await page.getByRole('textbox', { name: 'Script of M0' }).fill('a');
  await page.keyboard.press('Control+s');
  await tour.stop('unlock', { scope: page.getByRole('dialog') });
});

test('dialogs, menus, and panes at work', async ({ app, page, rig, tour }) => {
  const [studio, analog] = [createDemo('studio'), createDemo('analog')];
  rig.publish(analog);
  await app.open(studio);
  await tour.popup('languages', app.button('Language'));
  await tour.popup('keyboards', badge(app));
  for (const name of ['Definition', 'Name and identify', 'Mac and Windows']) {
    await badge(app).press('Enter');
    await page.getByRole('menuitem', { name }).press('Enter');
    await tour.stop(name, { scope: page.getByRole('dialog') });
    await page.keyboard.press('Escape');
    await expect(badge(app)).toBeFocused();
  }
  await tour.popup('layer-menu', app.button(app.t('layers:menu')));
  await tour.popup('cheat-sheet', app.button(app.t('cheat-sheet:title')));
  await tour.popup('recipes', app.button(app.t('recipes:title')));
  await page.locator('[data-encoder]').press('Enter');
  await tour.stop('encoder', pane(app));
  await app.key('1,1').press('Enter');
  await tour.popup('builder', app.button(app.t('builder:open')));
  await openPane(app, 'Special');
  await tour.popup('any', app.button('Any'));

  await openPane(app, 'Macros');
  await tour.popup('macro-step', app.button(app.t('macros:add')));
  await openPane(app, 'Lighting');
  await tour.popup('color', page.getByRole('button', { name: /^Color #/ }));
  await openPane(app, 'Save + Load');
  const { fileName, text } = await savedDemo('split', []);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: fileName, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await tour.popup('move', app.button('Move to this keyboard…'));
  await openPane(app, 'History');
  await tour.popup('question', app.button(app.t('saving:history.delete')));

  await openPane(app, 'Screen', 'Image');
  await choose(app, app.t('screen:choose.image'), { '1.png': fixture('halves.png') });
  await expect(page.getByRole('application')).toBeVisible();
  await tour.stop('crop', pane(app));
  await openPane(app, 'Slideshow (Slider)');
  await choose(app, 'Choose Images', {
    '1.png': fixture('halves.png'),
    '2.jpg': fixture('halves.jpg'),
  });
  await page.getByRole('combobox', { name: 'Transition' }).selectOption('Left to right');
  await tour.stop('slides', pane(app));
  await openPane(app, 'Theme');
  const clip = gifOf(64, 32, [{ color: GIF.red }, { color: GIF.blue }]);
  await choose(app, 'Import Background', { '1.gif': clip });
  await choose(app, 'Import Foreground', { '2.gif': clip });
  await expect(app.button('Remove')).toBeVisible();
  await tour.stop('theme', pane(app));

  rig.unplug(studio);
  await plugOnly(app, analog, 'Keywright Analog');
  await openPane(app, 'Actuation');
  await app.button('Start self-check').press('Enter');
  await expect(app.tab('Rapid trigger (RT)')).toBeVisible();
  await app.key('1,2').press('Enter');
  for (const [menu, name] of [
    ['RT', 'Rapid trigger (RT)'],
    ['DKS', 'Dynamic keystroke (DKS)'],
  ] as const) {
    await openPane(app, name);
    await tour.stop(`key-${menu}`, pane(app));
  }

  await page.getByRole('link', { name: 'Settings' }).press('Enter');
  await page.getByRole('combobox', { name: 'Render Mode' }).selectOption('3D');
  await page.getByRole('link', { name: 'Configure' }).press('Enter');
  await expect(page.locator('canvas')).toBeVisible();
  await tour.stop('3d');
});

test('every other route', async ({ app, page, rig, tour }) => {
  const studio = createDemo('studio');
  await presetSettings(page, { showDesignTab: true });
  await app.open(studio, { serve: { debug: true } });
  await page.getByRole('link', { name: 'Design' }).press('Enter');
  await tour.stop('design-warning', { scope: page.getByRole('dialog') });
  await app.button('I understand').press('Enter');
  const draft = JSON.stringify(
    toCatalogForm(createDemo('seventy-five').board.definition.definition),
  );
  await choose(app, app.t('design:load'), { '75.json': Buffer.from(draft) });
  await expect(heading(app, 'Keywright 75')).toBeVisible();
  // The top bar is at its fullest from here on.
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('0') })));
  await tour.stop('design');

  const main = page.getByRole('main');
  const links = page.getByRole('banner').locator('a[href^="/"]:not([target])');
  const paths = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')!));
  expect(paths).toEqual(expect.arrayContaining(['/test', '/boot2', '/debug', '/errors']));
  for (const path of paths.filter((each) => each !== '/' && each !== '/design')) {
    const link = page.getByRole('banner').locator(`a[href="${path}"]`);
    await link.press('Enter');
    await expect(link).toHaveAttribute('aria-current', 'page');
    if (path === '/test') await page.keyboard.press('Shift+Tab');
    await tour.stop(path.slice(1));
    if (await main.getByRole('tablist').count()) await tour.tabs(path.slice(1));
  }

  await app.visit({ path: '/nowhere' });
  await tour.stop('not-found');
  rig.unplug(studio);
  const { board } = createDemo('split');
  rig.plug(new VirtualKeyboard(board));
  await main.getByRole('link', { name: 'Configure' }).press('Enter');
  await expect(heading(app, 'Needs a definition')).toBeVisible();
  await tour.stop('needs-definition');
  await rig.stop();
  await app.expectConnection('lost');
  await tour.stop('daemon-lost');

  await rig.start({ devices: false });
  await page.addInitScript(removeWebHid);
  await page.goto(`${rig.url}/?daemon=off`);
  await expect(heading(app, 'USB Detection Error')).toBeVisible();
  await tour.stop('no-detection');
});

test("the kiosk's screens", async ({ app, page, rig, tour }) => {
  const database = await openDatabase(rig.dataDir);
  await database.store.write(await pinWrites('2468', 1));
  await database.close();
  await rig.start({ kiosk: true });
  await page.goto(rig.url);
  const visitor = async (name: string, next: string) => {
    await expect(app.button(next)).toBeVisible();
    await tour.stop(`kiosk-${name}`, { skipsTab: true });
    await app.button(next).click();
  };
  await visitor('invitation', 'Start');
  await visitor('sizes', '60%');
  await visitor('testing', 'Finish');
  await visitor('question', 'Yes, they do not work');
  await visitor('report', 'Done');
  await app.button('Staff').click();
  await tour.stop('kiosk-pin');
  await page.getByLabel('PIN').fill('2468');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row')).toHaveCount(2);
  await tour.tabs('kiosk-staff');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('each layer of a shared link can be read', async ({ app, page, rig, tour }) => {
    const file = JSON.parse((await savedDemo('seventy-five', [[1, 2, 13, 'KC_F13']])).text);
    await rig.start({ devices: false });
    await page.addInitScript(removeWebHid);
    await page.goto(`${rig.url}/?daemon=off${new URL(linkTo(file)).hash}`);
    await expect(app.key('2,1')).toHaveText('Q');
    await expect(app.key('2,1')).toBeInViewport({ ratio: 0.99 });
    for (const layer of [3, 2, 0, 1]) {
      await app.layer(layer).tap();
      await expect(app.layer(layer)).toBeChecked();
      await tour.measure(`link-layer-${layer}`, page.locator('html'));
    }

    // A swipe that begins on a key brings the keyboard's far end into sight.
    await expect(app.key('2,13')).not.toBeInViewport();
    const [x, y] = [340, (await app.key('2,1').boundingBox())!.y + 15];
    const touch = await page.context().newCDPSession(page);
    for (const [step, type] of (
      ['touchStart', 'touchMove', 'touchMove', 'touchMove'] as const
    ).entries()) {
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [{ x: x - 100 * step, y }],
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(app.key('2,13')).toBeInViewport({ ratio: 0.99 });
    await expect(app.key('2,13')).toHaveText('F13');
    await expect(page.getByText('No unsaved changes')).toBeVisible();
    await app.key('2,13').tap();
    for (const language of ['ja', 'ko']) {
      await showAs(page, language, 'light');
      await tour.measure('link-key', page.locator('html'));
    }
  });
});
