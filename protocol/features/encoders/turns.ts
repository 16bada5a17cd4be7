import type { Loaded } from '../../contract/state';
import { encoderCount } from '../../definitions/layout';
import type { Keyboard } from '../../hub/connected-keyboard';
import { readU16, u16 } from '../../bytes';
import { CommandId } from '../../firmware/via/ids';
import { assertKept, assertLayer } from '../keymap/keycode-input';
import { encoderProblems } from './problems';

/** `[encoder][layer][counter-clockwise, clockwise]` */
export type EncoderMap = readonly (readonly (readonly [number, number])[])[];

declare module '../../contract/state' {
  interface FeatureStates {
    encoders: Loaded<EncoderMap>;
  }
}

export interface Turn {
  readonly layer: number;
  readonly encoder: number;
  readonly clockwise: boolean;
}

/** Undefined when the firmware was built without an encoder map. */
export async function readEncoders(keyboard: Keyboard): Promise<EncoderMap | undefined> {
  if (!keyboard.state.capabilities.encoders) return undefined;
  const map: [number, number][][] = [];
  for (let encoder = 0; encoder < encoderCount(keyboard.definition.layouts); encoder++) {
    const layers: [number, number][] = [];
    for (let layer = 0; layer < keyboard.state.layerCount; layer++) {
      const left = await askTurn(keyboard, { layer, encoder, clockwise: false });
      if (left === undefined) return undefined;
      const right = await askTurn(keyboard, { layer, encoder, clockwise: true });
      if (right === undefined) return undefined;
      layers.push([left, right]);
    }
    map.push(layers);
  }
  return map;
}

/** Writes what one turn of an encoder does, and reads it back. */
export async function writeTurn(keyboard: Keyboard, turn: Turn, value: number): Promise<void> {
  assertKept(keyboard, value, await setTurn(keyboard, turn, value));
}

/** Resolves to what the keyboard holds afterwards. */
async function setTurn(keyboard: Keyboard, turn: Turn, value: number): Promise<number> {
  const { layer, encoder, clockwise } = turn;
  assertTurn(keyboard, turn);
  const isHandled = await keyboard.link.ask([
    CommandId.setEncoder,
    ...address(turn),
    ...u16(value),
  ]);
  const found = isHandled && (await askTurn(keyboard, turn));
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
  const before = await askTurn(keyboard, turn);
  if (before === undefined) throw encoderProblems.error('no-encoder-map');
  const found = await setTurn(keyboard, turn, value);
  if (found !== before) {
    keyboard.recordEdit({
      kind: 'encoder',
      undo: () => writeTurn(keyboard, turn, before),
      redo: () => writeTurn(keyboard, turn, found),
    });
  }
  assertKept(keyboard, value, found);
}

function assertTurn(keyboard: Keyboard, { layer, encoder }: Turn): void {
  const { name, capabilities } = keyboard.state;
  const count = encoderCount(keyboard.definition.layouts);
  assertLayer(keyboard, layer);
  if (encoder >= count) throw encoderProblems.error('no-such-encoder', { encoder, name, count });
  if (!capabilities.encoders) throw encoderProblems.error('no-encoder-map');
}

const address = ({ layer, encoder, clockwise }: Turn): number[] => [
  layer,
  encoder,
  Number(clockwise),
];

async function askTurn({ link }: Keyboard, turn: Turn): Promise<number | undefined> {
  const reply = await link.ask([CommandId.getEncoder, ...address(turn)]);
  return reply && readU16(reply, 4);
}
