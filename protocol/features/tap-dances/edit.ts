import type { Keyboard } from '../../hub/context';
import { DANCE_ACTIONS, KC_NO, KC_TRNS } from '../../keycodes';
import { keysOf } from '../../layout/combos';
import {
  BLANK,
  type Combo,
  type Entries,
  ENTRY_KINDS,
  type EntryKind,
  entryOf,
  fieldsOf,
  isSameEntry,
  isUnused,
  type TapDance,
  valuesOf,
} from '../../layout/entries';
import type { Layout } from '../../layout/layout';
import type { KeyPosition } from '../../layout/places';
import {
  danceFor,
  danceIndexOf,
  danceKeycode,
  freshDance,
  type Use,
  usesOf,
} from '../../layout/tap-dances';
import { encodersPart } from '../encoders/part';
import { editEntry, freeSlot } from '../entries/edit';
import { readEntries, serviceFor, slotCount } from '../entries/slots';
import { editInSteps, entryStep, keyStep, type Step, turnStep } from '../entries/steps';
import { assertPosition, readKey } from '../keymap/keys';
import { keysPart } from '../keymap/part';
import { actingLayers } from '../layers/acting';
import { danceProblems } from './problems';

export interface PlacedDance {
  readonly index: number;
  readonly dance: TapDance;
}

/** All that can hold a tap dance's keycode, read anew: other programs may have changed it. */
async function readHolders(keyboard: Keyboard): Promise<Layout> {
  const layout: Record<string, unknown> = {
    keys: await keysPart.read(keyboard),
    encoders: await encodersPart.read(keyboard),
  };
  for (const kind of ENTRY_KINDS) {
    if (slotCount(keyboard, kind) > 0) layout[kind] = await readEntries(keyboard, kind);
  }
  return layout;
}

const usesOfDance = ({ definition, state }: Keyboard, layout: Layout, index: number): Use[] =>
  usesOf(layout, definition.matrix.cols, danceKeycode(index, state.numbering));

const sends = (dance: Partial<TapDance>, keycode: number): boolean =>
  DANCE_ACTIONS.some((action) => dance[action] === keycode);

function checked(dance: TapDance): TapDance {
  if (isUnused('tapDances', dance)) throw danceProblems.error('empty-dance');
  return dance;
}

export async function changeDance(
  keyboard: Keyboard,
  index: number,
  fields: Partial<TapDance>,
): Promise<PlacedDance> {
  const dance = await editEntry(keyboard, 'tapDances', index, (held) => {
    const own = danceKeycode(index, keyboard.state.numbering);
    if (sends(fields, own)) throw danceProblems.error('dance-in-itself');
    return checked({ ...held, ...fields });
  });
  return { index, dance };
}

/** What a key that holds `value` sends, and so what its dance sends when it is tapped. */
function tapFor({ state }: Keyboard, { layer, row, col }: KeyPosition, value: number): number {
  if (value !== KC_TRNS) return value;
  return actingLayers(state)?.[layer]?.find(({ id }) => id === `${row},${col}`)?.value ?? KC_NO;
}

/** Fills a free slot, and gives it to `key`. A second call, as by a double click, fills no other. */
export async function addDance(
  keyboard: Keyboard,
  fields: Partial<TapDance>,
  key?: KeyPosition,
): Promise<PlacedDance> {
  serviceFor(keyboard, 'tapDances');
  if (key) assertPosition(keyboard, key);
  const held = key ? await readKey(keyboard, key) : KC_NO;
  const own = danceIndexOf(held, keyboard.state.numbering);
  if (own !== undefined && own < slotCount(keyboard, 'tapDances')) {
    return changeDance(keyboard, own, fields);
  }

  const layout = await readHolders(keyboard);
  const { tapDances: slots = [] } = layout;
  const present = key ? tapFor(keyboard, key, held) : KC_NO;
  const dance = checked({ ...danceFor(slots, present, keyboard.state.numbering), ...fields });
  const same = key ? -1 : slots.findIndex((other) => isSameEntry('tapDances', other, dance));
  if (same >= 0) return { index: same, dance };

  const keycodeOf = (index: number): number => danceKeycode(index, keyboard.state.numbering);
  const isReserved = (index: number): boolean =>
    sends(dance, keycodeOf(index)) || usesOfDance(keyboard, layout, index).length > 0;
  const index = freeSlot(keyboard, 'tapDances', slots, isReserved);
  await editInSteps(keyboard, 'tapDances', [
    entryStep(keyboard, 'tapDances', index, slots[index] ?? BLANK.tapDances, dance),
    ...(key ? [keyStep(keyboard, key, held, keycodeOf(index))] : []),
  ]);
  return { index, dance };
}

/** The entry with `tap` in place of the dance's keycode. It fails if that would make it another. */
function withTap(
  kind: EntryKind,
  entry: Entries[EntryKind],
  keycode: number,
  tap: number,
): Entries[EntryKind] {
  const comboKeys = kind === 'combos' ? keysOf(entry as Combo) : [];
  // Without one of its keys a combo would fire on the others alone.
  if (tap <= KC_TRNS || (comboKeys.includes(keycode) && comboKeys.includes(tap))) {
    throw danceProblems.error('dance-needed');
  }
  const fields = fieldsOf(kind);
  const values = valuesOf(kind, entry).map((value, at) =>
    fields[at]?.type === 'keycode' && value === keycode ? tap : value,
  );
  return entryOf(kind, values);
}

/** Frees a slot. Each key, knob and entry that had the dance gets its tap. */
export async function removeDance(keyboard: Keyboard, index: number): Promise<void> {
  serviceFor(keyboard, 'tapDances', index);
  const layout = await readHolders(keyboard);
  const { tapDances: slots = [] } = layout;
  const dance = slots[index] ?? BLANK.tapDances;
  const keycode = danceKeycode(index, keyboard.state.numbering);
  const tap = dance.tap === keycode ? KC_NO : dance.tap;
  const steps = usesOfDance(keyboard, layout, index).flatMap((use): Step[] => {
    if (use.part === 'keys') return [keyStep(keyboard, use, keycode, tap)];
    if (use.part === 'encoders') return [turnStep(keyboard, use, keycode, tap)];
    const entry = layout[use.part]?.[use.index];
    if (!entry || entry === dance) return [];
    return [
      entryStep(keyboard, use.part, use.index, entry, withTap(use.part, entry, keycode, tap)),
    ];
  });
  if (!isUnused('tapDances', dance)) {
    steps.push(entryStep(keyboard, 'tapDances', index, dance, freshDance(slots)));
  }
  await editInSteps(keyboard, 'tapDances', steps);
}
