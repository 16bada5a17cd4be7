import { readFileSync } from 'node:fs';
import { readVialDefinition } from '../../protocol/definitions/check';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { writeIds } from '../../tests/support/backups';
import { startRig } from '../../tests/support/hub-rig';
import { hasSharedData, sharedPath } from '../../tests/support/shared-data';
import { type Row, skip } from './row';

const isVial = (command: number) => (report: Uint8Array) =>
  report[0] === 0xfe && report[1] === command;

/** VIA's writes, and Vial's of an encoder, a setting or an entry. */
function writeCount(keyboard: VirtualKeyboard): number {
  const isEntryWrite = (report: Uint8Array): boolean =>
    isVial(0x0d)(report) && [2, 4, 6, 8].includes(report[2]!);
  const own = [isVial(0x04), isVial(0x0b), isEntryWrite].flatMap((is) =>
    keyboard.requests.filter(is),
  );
  return writeIds(keyboard).length + own.length;
}

export async function measure(): Promise<Row[]> {
  if (!hasSharedData) return skip("the Vial counts need the transcripts' board, vial-board.json.");
  const text = readFileSync(sharedPath('firmware', 'vial-board.json'), 'utf8');
  const definition = readVialDefinition('vial.json', text, { name: 'Vial', vendorProductId: 1 });
  const vial = { protocol: 6, definition: text, unlockKeys: [[0, 0] as const] };
  const rig = await startRig({ definition, vial });
  const { client, hub, keyboard, id } = rig;
  const writesOf = async (work: () => Promise<unknown>): Promise<number> => {
    keyboard.clearRequests();
    await work();
    return writeCount(keyboard);
  };
  try {
    await rig.unplug();
    keyboard.clearRequests();
    // Counted in the hub: by the time a client hears that it is ready, more reports have gone out.
    let untilEditable: Uint8Array[] | undefined;
    hub.state.subscribe(() => {
      if (hub.state.value.keyboards[id]?.status === 'ready')
        untilEditable ??= [...keyboard.requests];
    });
    await rig.replug();
    const pages = new Set(untilEditable?.filter(isVial(0x02)).map(String)).size;

    await client.call('combos.add', { keyboard: id, keys: ['KC_J', 'KC_K'], output: 'KC_ESC' });
    const saved = await client.call('layout.save', { keyboard: id });
    const combo = await writesOf(() =>
      client.call('combos.set', { keyboard: id, index: 0, output: 'KC_TAB' }),
    );
    await client.call('keymap.set', { keyboard: id, layer: 1, row: 0, col: 1, keycode: 'KC_A' });
    const turn = { layer: 0, encoder: 1, clockwise: true };
    await client.call('encoders.set', { keyboard: id, ...turn, keycode: 'KC_VOLU' });
    const load = (): Promise<unknown> =>
      client.call('layout.load', { keyboard: id, fileName: saved.fileName, text: saved.text });
    const [changed, unchanged] = [await writesOf(load), await writesOf(load)];

    const beyondPages = (untilEditable?.length ?? NaN) - pages;
    return [
      { name: 'Vial: until keys can be edited, beyond the pages', value: beyondPages, target: 18 },
      { name: 'Vial: writes to change one combo', value: combo, target: 1, least: 1 },
      {
        name: 'Vial: writes to load a key, a turn and a combo',
        value: changed,
        target: 3,
        least: 3,
      },
      { name: 'Vial: writes to load what it holds', value: unchanged, target: 0, least: 0 },
    ].map((row) => ({ ...row, unit: 'reports' }));
  } finally {
    await hub.stop();
  }
}
