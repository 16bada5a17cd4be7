import { CommandId } from '../../protocol/firmware/via/ids';
import { startRig } from '../../tests/support/hub-rig';
import type { Row } from './row';

/** 16 macros that take 134 bytes with their ends. */
const SCRIPTS = Array.from({ length: 16 }, (_, index) => (index < 6 ? 'macro no' : 'a macro'));

export async function measure(): Promise<Row[]> {
  const rig = await startRig({ macroBufferSize: 3079 });
  const { client, hub, keyboard, id } = rig;
  const count = (...ids: number[]): number =>
    keyboard.requests.filter(([first = 0]) => ids.includes(first)).length;
  try {
    await rig.loaded();
    for (const [index, script] of SCRIPTS.entries()) {
      await client.call('macros.set', { keyboard: id, index, script });
    }
    keyboard.clearRequests();
    await rig.replug();
    const reads = count(CommandId.getMacroBuffer);
    keyboard.clearRequests();
    await client.call('macros.set', { keyboard: id, index: 8, script: 'a micro' });
    const writes = count(CommandId.setMacroBuffer, CommandId.resetMacros);
    return [
      {
        name: 'Read 16 short macros',
        value: reads,
        unit: 'reports',
        target: 8,
        least: 5,
        via: 110,
      },
      { name: 'Replace one character', value: writes, unit: 'writes', target: 3, least: 3, via: 8 },
    ];
  } finally {
    await hub.stop();
  }
}
