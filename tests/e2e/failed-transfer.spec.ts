import { choose, keyboardWith, save } from '../support/e2e/media';
import { expect, test } from '../support/e2e/test';
import { fixture } from '../support/media';
import { mediaConfig } from '../support/transfers';

for (const wire of ['serial', 'HID']) {
  test(`a failed screen transfer over ${wire} is canceled on the keyboard`, async ({
    app,
    page,
  }) => {
    const keyboard = keyboardWith(mediaConfig(wire === 'serial'));
    const { transfers } = keyboard;
    const { faults } = wire === 'serial' ? keyboard.serial : keyboard;
    const failure = (cause: string) => page.getByText(new RegExp(`Failed to save.*${cause}`));
    await app.open(keyboard);
    await app.tab('Screen').click();
    await choose(app, 'Choose File', { 'a.png': fixture('halves.png') });

    transfers.answersChunks = true;
    transfers.refuses = 100;
    await app.button('Save').click();
    await expect(failure('Error: 238')).toBeVisible();
    expect(transfers.cancelCount).toBe(1);

    transfers.refuses = undefined;
    await save(app, keyboard, 'screen');

    faults.unplugAfter(3);
    await app.button('Save').click();
    await expect(failure('unplugged')).toBeVisible();
  });
}
