import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { expect, test } from '../support/e2e/test';
import { makerFile, readMakerFiles, serveFiles } from '../support/maker-files';
import { hasSharedData } from '../support/shared-data';

test.use({ serviceWorkers: 'allow' });

test("a maker's file is found, and outlasts the server @webhid", async ({ app, page, rig }) => {
  test.skip(!hasSharedData, 'It needs the real files, whose hashes are listed.');
  const files = await readMakerFiles();
  serveFiles(rig.upstream, files);
  const definition = makerFile(files, 'NuPhy Air75 V2 via3.json');
  const keyboard = new VirtualKeyboard({ definition });
  rig.plug(keyboard);
  await app.open();

  const expectFromMaker = async () => {
    await expect(app.key('2,1')).toBeVisible();
    await page.getByRole('button', { name: /Air75 V2/ }).click();
    await page.getByRole('menuitem', { name: 'Definition: From NuPhy' }).click();
    await expect(page.getByRole('radio', { name: /From NuPhy · v3/ })).toBeChecked();
  };
  await expectFromMaker();
  await app.screenshot('maker-definition');

  const isKept = (path: string) =>
    page.evaluate(async (wanted) => Boolean(await caches.match(wanted)), path);
  await expect.poll(() => isKept('/')).toBe(true);
  await expect.poll(() => isKept(`/definitions/makers/v3/${0x19f53246}.json`)).toBe(true);
  await rig.stop();
  await page.reload();
  if (app.connection === 'daemon') await app.button('Go on in the browser (WebHID)').click();
  await app.key('2,1').click();
  await app.keycode('KC_A').click();
  await expect.poll(() => keyboard.keycodeAt(0, 2, 1)).toBe(4);
  await expectFromMaker();
});
