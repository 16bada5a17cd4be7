import type { Loaded } from '../../contract/state';
import { encoderCount } from '../../definitions/layout';
import type { EncoderService, Services } from '../../firmware/services';
import type { Keyboard } from '../../hub/context';
import { KC_NO } from '../../keycodes';
import { assertLayer } from '../../layout/board';
import type { EncoderMap } from '../../layout/layout';
import type { Turn } from '../../layout/places';
import { assertKept } from '../keymap/keycode-input';
import { encoderProblems } from './problems';

declare module '../../contract/state' {
  interface FeatureStates {
    encoders: Loaded<EncoderMap>;
  }
}

async function readKnob(
  encoders: EncoderService,
  knob: Omit<Turn, 'clockwise'>,
): Promise<[number, number] | undefined> {
  if (encoders.readBoth) return encoders.readBoth(knob);
  const left = await encoders.read({ ...knob, clockwise: false });
  if (left === undefined) return undefined;
  const right = await encoders.read({ ...knob, clockwise: true });
  return right === undefined ? undefined : [left, right];
}

/** Both turns of each encoder. Undefined when the firmware was built without an encoder map. */
async function readTurns(
  { definition }: Keyboard,
  { encoders }: Services,
  layer: number,
): Promise<[number, number][] | undefined> {
  if (!encoders) return undefined;
  const turns: [number, number][] = [];
  for (let encoder = 0; encoder < encoderCount(definition.layouts); encoder++) {
    const pair = await readKnob(encoders, { layer, encoder });
    if (!pair) return undefined;
    turns.push(pair);
  }
  return turns;
}

/** Of all layers; undefined as for `readTurns`. */
export async function readEncoders(
  keyboard: Keyboard,
  services = keyboard.services,
): Promise<EncoderMap | undefined> {
  if (!services.encoders) return undefined;
  const count = encoderCount(keyboard.definition.layouts);
  const map = Array.from({ length: count }, (): [number, number][] => []);
  for (let layer = 0; layer < keyboard.state.layerCount; layer++) {
    const turns = await readTurns(keyboard, services, layer);
    if (!turns) return undefined;
    turns.forEach((pair, encoder) => map[encoder]?.push(pair));
  }
  return map;
}

/** Reads the turns of one layer, and publishes them. */
export async function readLayerTurns(
  keyboard: Keyboard,
  layer: number,
): Promise<[number, number][]> {
  const turns = (await readTurns(keyboard, keyboard.services, layer)) ?? [];
  const shown = keyboard.state.encoders;
  for (const [encoder, value] of turns.entries()) {
    if (shown?.status !== 'ready' || String(shown.value[encoder]?.[layer]) === String(value))
      continue;
    keyboard.patch({ path: ['encoders', 'value', encoder, layer], value });
  }
  return turns;
}

/** Writes what one turn of an encoder does, and reads it back. */
export async function writeTurn(keyboard: Keyboard, turn: Turn, value: number): Promise<void> {
  assertKept(keyboard, value, await setTurn(keyboard, turn, value));
}

/** Resolves to what the keyboard holds afterwards. */
export async function setTurn(keyboard: Keyboard, turn: Turn, value: number): Promise<number> {
  const { layer, encoder, clockwise } = turn;
  assertTurn(keyboard, turn);
  const found = await keyboard.services.encoders?.write(turn, value);
  if (found === undefined) throw encoderProblems.error('no-encoder-map');
  if (keyboard.state.encoders?.status === 'ready') {
    keyboard.patch({
      path: ['encoders', 'value', encoder, layer, Number(clockwise)],
      value: found,
    });
  }
  return found;
}

/** A write that can be undone, also when the keyboard stored another keycode. */
export async function editTurn(keyboard: Keyboard, turn: Turn, value: number): Promise<void> {
  assertTurn(keyboard, turn);
  const before = await keyboard.services.encoders?.read(turn);
  if (before === undefined) throw encoderProblems.error('no-encoder-map');
  const found = await setTurn(keyboard, turn, value);
  if (found !== before) {
    keyboard.recordEdit({
      kind: 'encoder',
      remaps: [
        { layer: turn.layer, encoder: turn.encoder, clockwise: turn.clockwise, value: found },
      ],
      subject: { type: 'knob', layer: turn.layer, clockwise: turn.clockwise },
      undo: () => writeTurn(keyboard, turn, before),
      redo: () => writeTurn(keyboard, turn, found),
    });
  }
  // Vial reports 0 for a knob that it lacks, and only its definition counts them.
  const isAbsent = keyboard.state.vial && before === KC_NO && found === KC_NO && value !== KC_NO;
  if (isAbsent) throw encoderProblems.error('encoder-absent');
  assertKept(keyboard, value, found);
}

export function assertTurn(keyboard: Keyboard, { layer, encoder }: Turn): void {
  const { name, capabilities } = keyboard.state;
  const count = encoderCount(keyboard.definition.layouts);
  assertLayer(keyboard.state, layer);
  if (encoder >= count) throw encoderProblems.error('no-such-encoder', { encoder, name, count });
  if (!capabilities.encoders) throw encoderProblems.error('no-encoder-map');
}
