import type { Keyboard } from '../../hub/context';
import type { Edit, Remap } from '../../hub/edit';
import { systemOf } from '../../layout/systems/layers';
import { writeWhole } from '../backups';
import { writeTurn } from '../encoders/turns';
import { readKey, writeKeys } from '../keymap/keys';
import { heldAt } from './offer';

/** More than a layer of any keyboard with a switch. */
const MAX_CHANGES = 512;

const placeOf = (at: Remap): string =>
  String('row' in at ? [at.layer, at.row, at.col] : [at.layer, 'knob', at.encoder, at.clockwise]);

/** After a recipe, a swap of layers or a load, an earlier offer would seem to be about that. */
const endsOffer = ({ kind, subject, remaps }: Edit): boolean =>
  !remaps &&
  (['load', 'profile', 'reset'].includes(kind) ||
    subject?.type === 'recipe' ||
    subject?.type === 'layers');

/** Publishes the user's changes on the layers of either system. */
export function noteChanges(keyboard: Keyboard): void {
  // Undo and redo announce an edit again, and the offer follows those by what the keys hold.
  const noted = new WeakSet<Edit>();
  let count = 0;
  keyboard.onEdit((edit) => {
    const { state } = keyboard;
    if (noted.has(edit)) return;
    noted.add(edit);
    if (state.systemChanges && endsOffer(edit)) keyboard.publish('systemChanges', undefined);
    const systems = state.systems?.layers;
    if (!systems || !edit.remaps) return;
    const places = new Set(edit.remaps.map(placeOf));
    const earlier = (state.systemChanges ?? []).filter((each) => !places.has(placeOf(each)));
    const own = edit.remaps.filter(({ layer }) => systemOf(systems, layer));
    count++;
    const all = [...earlier, ...own.map((remap) => ({ ...remap, edit: count }))];
    keyboard.publish('systemChanges', all.slice(-MAX_CHANGES));
  });
}

function writeAll(keyboard: Keyboard, remaps: readonly Remap[]): Promise<void> {
  const { cols } = keyboard.definition.matrix;
  return writeWhole(
    keyboard,
    'keys',
    (known) => {
      const keys = known.keys.map((layer) => [...layer]);
      const encoders = known.encoders?.map((layers) =>
        layers.map(([left, right]): [number, number] => [left, right]),
      );
      for (const at of remaps) {
        if ('row' in at) keys[at.layer]?.splice(at.row * cols + at.col, 1, at.value);
        else encoders?.[at.encoder]?.[at.layer]?.splice(Number(at.clockwise), 1, at.value);
      }
      return { keys, encoders };
    },
    async () => {
      for (const at of remaps) {
        await ('row' in at ? writeKeys(keyboard, [at]) : writeTurn(keyboard, at, at.value));
      }
    },
  );
}

/** Writes keys and turns as one edit, which makes no offer of its own. */
export async function mirror(keyboard: Keyboard, remaps: readonly Remap[]): Promise<void> {
  const before: Remap[] = [];
  for (const at of remaps) {
    const value = 'row' in at ? await readKey(keyboard, at) : heldAt(keyboard.state, at);
    before.push({ ...at, value: value ?? at.value });
  }
  await writeAll(keyboard, remaps);
  keyboard.recordEdit({
    kind: remaps.some((at) => 'row' in at) ? 'keys' : 'encoder',
    undo: () => writeAll(keyboard, before),
    redo: () => writeAll(keyboard, remaps),
  });
}
