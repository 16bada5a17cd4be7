import { definitionOf, startRig } from '../../tests/support/hub-rig';
import { realDefinitionText } from '../../tests/support/real-definitions';
import { hasSharedData } from '../../tests/support/shared-data';
import { type Row, skip } from './row';

const REFERENCE = 'v3/keychron/q1/v1/ansi_knob.json';
const LAYERS = 4;

export async function measure(): Promise<Row[]> {
  if (!hasSharedData) return skip(`the report counts need the real definition ${REFERENCE}.`);
  const definition = definitionOf(await realDefinitionText(REFERENCE));
  const rig = await startRig({ definition, layers: LAYERS, macroBufferSize: 3079 });
  const { client, hub, keyboard, id } = rig;
  try {
    await rig.unplug();
    keyboard.clearRequests();
    // Counted in the hub: by the time a client hears of a layer, more reports have gone out.
    const reportsByLayers = new Map<number, number>();
    hub.state.subscribe(() => {
      const state = hub.state.value.keyboards[id];
      const layers = state?.status === 'ready' ? state.keymap!.filter(Boolean).length : 0;
      if (!reportsByLayers.has(layers)) reportsByLayers.set(layers, keyboard.requests.length);
    });
    await rig.replug();
    keyboard.clearRequests();
    await client.call('keymap.set', { keyboard: id, layer: 1, row: 2, col: 3, keycode: 'KC_A' });

    const [editable = NaN, all = NaN] = [1, LAYERS].map((layers) => reportsByLayers.get(layers));
    return [
      {
        name: 'Connect, until keys can be edited',
        value: editable,
        target: 15,
        least: 9,
        via: 154,
      },
      { name: 'Connect, all layers', value: all, target: 40, least: 28, via: 154 },
      { name: 'Remap one key', value: keyboard.requests.length, target: 2, least: 1 },
    ].map((row) => ({ ...row, unit: 'reports' }));
  } finally {
    await hub.stop();
  }
}
