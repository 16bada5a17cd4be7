import type { TFunction } from 'i18next';
import { expect, test } from 'vitest';
import { createDemo } from '../../../protocol/virtual/demos';
import { VirtualKeyboard } from '../../../protocol/virtual/keyboard';
import { connect } from '../../../tests/support/hub';
import { PANE_SOURCES } from './panes';

const { config } = createDemo('studio').board;
const VENDOR = ['light-matrix', 'screen', 'firmware'];

test.each([
  ['studio', config, VENDOR],
  ['studio', {}, []],
  ['classic', config, []],
] as const)(
  'the vendor panes need a config and a v3 definition: %s, %#',
  async (demo, config, last) => {
    const { state } = await connect({
      keyboard: new VirtualKeyboard({ ...createDemo(demo).board, config }),
    });
    const ids = PANE_SOURCES.flatMap((source) =>
      source(state(), String as unknown as TFunction),
    ).map(({ id }) => id);
    expect([ids[0], ...ids.slice(ids.length - last.length)]).toEqual(['keymap', ...last]);
    expect(ids.filter((id) => VENDOR.includes(id))).toEqual(last);
  },
);
