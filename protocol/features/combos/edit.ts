import type { Keyboard } from '../../hub/context';
import { KC_NO } from '../../keycodes';
import { comboOf, faultOfKeys, homeLayers, keysOf, slotWithKeys } from '../../layout/combos';
import { BLANK, type Combo } from '../../layout/entries';
import { addEntry, editEntry, freeSlot } from '../entries/edit';
import { readAll, serviceFor } from '../entries/slots';
import { editInSteps, entryStep } from '../entries/steps';
import { keysPart } from '../keymap/part';
import { actingLayers } from '../layers/acting';
import { comboProblems } from './problems';
import { watchOf } from './watch';

export interface PlacedCombo {
  readonly index: number;
  readonly combo: Combo;
}

function assertKeys(keys: readonly number[]): void {
  const fault = faultOfKeys(keys);
  if (fault) throw comboProblems.error(fault);
}

function assertOutput(output: number): void {
  if (output === KC_NO) throw comboProblems.error('combo-no-output');
}

/** Two combos on the same keys could not both work. */
function assertNew(slots: readonly Combo[], keys: readonly number[], except?: number): void {
  const index = slotWithKeys(slots, keys, except);
  if (index >= 0) throw comboProblems.error('combo-exists', { index });
}

export async function addCombo(
  keyboard: Keyboard,
  keys: readonly number[],
  output: number,
): Promise<PlacedCombo> {
  assertKeys(keys);
  assertOutput(output);
  const combo = comboOf(keys, output);
  const index = await addEntry(keyboard, 'combos', combo, (slots) => assertNew(slots, keys));
  return { index, combo };
}

export async function changeCombo(
  keyboard: Keyboard,
  index: number,
  keys: readonly number[] | undefined,
  output: number | undefined,
): Promise<PlacedCombo> {
  serviceFor(keyboard, 'combos', index);
  if (keys) {
    assertKeys(keys);
    assertNew(await readAll(keyboard, 'combos'), keys, index);
  }
  const combo = await editEntry(keyboard, 'combos', index, (held) => {
    const changed = { ...(keys ? comboOf(keys, KC_NO) : held), output: output ?? held.output };
    // Other programs make combos of one key, whose result can be changed here all the same.
    if (keysOf(changed).length === 0) throw comboProblems.error('combo-key-count');
    assertOutput(changed.output);
    return changed;
  });
  return { index, combo };
}

/**
 * Gives each broken combo the keycodes that are now in its places, all as one edit. A combo that
 * still works on another layer stays, and a free slot gets the new one.
 */
export async function carryCombos(keyboard: Keyboard): Promise<PlacedCombo[]> {
  const before = await readAll(keyboard, 'combos');
  await keysPart.read(keyboard);
  watchOf(keyboard).update();
  const layers = actingLayers(keyboard.state) ?? [];
  const slots = [...before];
  for (const { index, carried } of keyboard.state.brokenCombos ?? []) {
    const old = before[index];
    if (!old || !carried || slotWithKeys(slots, carried) >= 0) continue;
    const isTaken = slots[index] !== old || homeLayers(layers, keysOf(old)).length > 0;
    slots[isTaken ? freeSlot(keyboard, 'combos', slots) : index] = comboOf(carried, old.output);
  }
  const placed = slots.flatMap((combo, index) => (combo === before[index] ? [] : { index, combo }));
  const steps = placed.map(({ index, combo }) =>
    entryStep(keyboard, 'combos', index, before[index] ?? BLANK.combos, combo),
  );
  await editInSteps(keyboard, 'combos', steps);
  return placed;
}
