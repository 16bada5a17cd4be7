import { createDemo } from '../../protocol/virtual/demos';
import { choose, keyboardWith, save } from '../support/e2e/media';
import { expect, test } from '../support/e2e/test';
import { fixture } from '../support/media';
import { mediaConfig } from '../support/transfers';

for (const wire of ['serial', 'HID']) {
  const tag = wire === 'serial' ? ' @webhid-only' : '';
  test(`a failed screen transfer over ${wire} is canceled on the keyboard${tag}`, async ({
    app,
    page,
  }) => {
    const keyboard = keyboardWith(mediaConfig(wire === 'serial'));
    const { transfers } = keyboard;
    const { faults } = wire === 'serial' ? keyboard.serial : keyboard;
    const failure = (cause: string) => page.getByText(new RegExp(`Failed to save.*${cause}`));
    async function choosePicture() {
      await app.tab('Screen').click();
      await choose(app, 'Choose File', { 'a.png': fixture('halves.png') });
    }
    await app.open(keyboard);
    await choosePicture();

    transfers.answersChunks = true;
    transfers.refuses = 100;
    await app.button('Save').click();
    await expect(failure('Error: 238')).toBeVisible();
    expect(transfers.cancelCount).toBe(1);

    transfers.refuses = undefined;
    faults.drop(100, { skip: 2 });
    await app.button('Save').click();
    await expect(failure('answer')).toBeVisible();
    await expect.poll(() => transfers.cancelCount).toBeGreaterThan(1);

    faults.clear();
    // A keyboard that is silent on HID is connected anew.
    if (wire === 'HID') await choosePicture();
    await save(app, keyboard, 'screen');

    faults.unplugAfter(3);
    await app.button('Save').click();
    await expect(failure('unplugged')).toBeVisible();
  });
}

test('only the screen promises its factory default on a cancel', async ({ app, page }) => {
  const keyboard = createDemo('studio');
  keyboard.serial.packetMs = 1000;
  async function cancel(question: RegExp) {
    await app.button('Save').click();
    await expect(page.getByRole('progressbar', { name: 'Saving' })).toHaveAttribute(
      'aria-valuenow',
    );
    await app.button('Cancel').click();
    await expect(page.getByRole('dialog')).toHaveText(question);
  }
  await app.open(keyboard);
  await app.tab('Screen').click();
  await app.tab('Image').click();
  await choose(app, 'Choose File', { 'a.png': fixture('halves.png') });
  await cancel(/revert to factory default image/i);
  await app.button('Yes').click();
  await expect(page.getByText('Transfer canceled.')).toBeVisible();

  keyboard.serial.packetMs = 2000;
  await app.tab('Matrix Lighting').click();
  await cancel(/^Stop saving the animation\?.*only a part of it/);
  keyboard.serial.packetMs = 0;
});
