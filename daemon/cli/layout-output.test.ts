import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../tests/support/hub';
import { printPreview } from './layout-output';

test('differences in rules and settings are printed in words', async () => {
  const slots = { tapDances: 0, combos: 0, keyOverrides: 1, altRepeatKeys: 0 };
  const { client, id: keyboard, state } = await connect({ vial: { protocol: 6, ...slots } });
  const id = state().history!.latestId!;
  const override = { requiredMods: ['Shift'], trigger: 'KC_BSPC', replacement: 'KC_DEL' };
  await client.call('keyOverrides.add', { keyboard, ...override });
  await client.call('qmkSettings.set', { keyboard, setting: 'tappingTerm', value: 180 });
  await client.call('qmkSettings.set', { keyboard, setting: 'autoShift', value: true });
  const preview = await client.call('history.preview', { keyboard, id });

  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  printPreview(preview, {});
  expect(
    write.mock.calls
      .map(([text]) => text)
      .join('')
      .trimEnd()
      .split('\n'),
  ).toEqual([
    'key override 0     Shift + Backspace types Delete, on all layers',
    '                -> Not used',
    'Auto Shift      on -> off',
    'Tapping term    180 ms -> 200 ms',
  ]);
});
