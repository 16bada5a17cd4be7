import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { isWired } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import type { InputOf } from '../../../protocol/features/all';
import { keycodeOf } from '../../keycodes/use-keymap-face';
import { keyId, onBoard, upright } from '../../keyboard/model';
import { readingOrder } from '../../keyboard/navigation';
import { clipboardProblems } from './problems';
import type { Spot } from './shape';

/** A key or a knob that can be changed. Keys that are wired together are one place. */
export interface Place extends Spot {
  readonly id: string;
  readonly key: Key;
  readonly hasPress: boolean;
  /** It is set only where the firmware lets the turns be changed. */
  readonly encoder?: number;
}

/** What a place does on one layer. The turns are counter-clockwise, then clockwise. */
export interface Content<Keycode = number> {
  readonly press?: Keycode;
  readonly turns?: readonly Keycode[];
}

export type Writes = Pick<InputOf<'keymap.setWithTurns'>, 'keys' | 'turns'>;

/** In reading order. */
export function placesOf(keyboard: ReadyKeyboard, keys: readonly Key[]): Place[] {
  const { capabilities, encoders, definition } = keyboard;
  const hasTurns =
    capabilities.encoders && encoders?.status !== 'unsupported' && encoders?.status !== 'failed';
  const places = new Map<string, Place>();
  for (const key of readingOrder(keys)) {
    const id = keyId(key);
    const hasPress = isWired(key, definition.definition.matrix);
    const encoder = hasTurns ? key.ei : undefined;
    if (places.has(id) || (!hasPress && encoder === undefined)) continue;
    const cap = upright(key);
    const centre = onBoard(cap, { x: cap.w / 2, y: cap.h / 2 });
    places.set(id, { id, key, hasPress, encoder, ...centre, w: cap.w, h: cap.h, row: key.row });
  }
  return [...places.values()];
}

export function contentOf(keyboard: ReadyKeyboard, layer: number, place: Place): Content {
  const { encoders } = keyboard;
  const { key, hasPress, encoder } = place;
  const press = keycodeOf(keyboard, layer, key);
  const turns = encoders?.status === 'ready' ? encoders.value[encoder ?? -1]?.[layer] : undefined;
  if ((hasPress && press === undefined) || (encoder !== undefined && !turns)) {
    throw clipboardProblems.error('not-read');
  }
  return { press, turns };
}

/** Each place takes those parts of its content that it has. */
export function writesOf(contents: readonly (readonly [Place, Content])[]): Writes {
  return {
    keys: contents.flatMap(([{ hasPress, key }, { press }]) =>
      hasPress && press !== undefined ? { row: key.row, col: key.col, keycode: press } : [],
    ),
    turns: contents.flatMap(([{ encoder }, { turns = [] }]) =>
      encoder === undefined
        ? []
        : turns.map((keycode, way) => ({ encoder, clockwise: way === 1, keycode })),
    ),
  };
}
