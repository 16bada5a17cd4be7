import { expect, test } from 'vitest';
import { controlsIn } from '../../../protocol/layout/qmk-controls';
import { QMK_SETTING_NAMES } from '../../../protocol/layout/qmk-settings';
import texts from '../../../public/locales/en/qmk-settings.json?raw';
import { GROUPS } from './groups';

test('each number and switch is in one group, and has a line on what it does', () => {
  const names = [...new Set(QMK_SETTING_NAMES.flatMap(controlsIn).map(({ name }) => name))].sort();
  expect(Object.values(GROUPS).flat().sort()).toEqual(names);
  expect(Object.keys(JSON.parse(texts).hint).sort()).toEqual(names);
});
