import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { isWired } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import type { TestedBoard, TestedKey } from '../../../protocol/diagnosis/evidence';
import { listOf } from '../../../protocol/features/layers/paths';
import { describeKeycode, KC_TRNS, type Legend } from '../../../protocol/keycodes';
import type { HostLegends } from '../../../protocol/keycodes/describe';
import { danceIndexOf } from '../../../protocol/layout/tap-dances';
import { keyId } from '../../keyboard/model';
import { eventCodeOf, mayNotArrive } from '../../keycodes/event-codes';
import { keycodeOf } from '../../keycodes/use-keymap-face';

export interface BoardKey extends TestedKey {
  readonly key: Key;
  readonly legend: Legend;
}

/** The picture of a keyboard under test, with the key event that each of its keys sends. */
export interface Board extends TestedBoard {
  /** The keyboard's, where the picture is its own. */
  readonly name?: string;
  readonly picture: readonly Key[];
  /** One for each switch. */
  readonly keys: readonly BoardKey[];
}

/** What a key does on the layer that the keyboard types on, which a Mac/Windows switch may choose. */
function typedKeycodeOf(keyboard: ReadyKeyboard, key: Key): number {
  const value = keycodeOf(keyboard, keyboard.defaultLayer ?? 0, key) ?? KC_TRNS;
  return value === KC_TRNS ? (keycodeOf(keyboard, 0, key) ?? 0) : value;
}

/** A connected keyboard's own picture. For key events, its keymap says what each key sends. */
export function ownBoard(
  keyboard: ReadyKeyboard,
  picture: readonly Key[],
  host?: HostLegends,
): Board {
  const { matrix, customKeycodes } = keyboard.definition.definition;
  const { name, numbering, config, capabilities } = keyboard;
  const dances = listOf(keyboard.tapDances);
  const switches = new Map(
    picture.filter((key) => isWired(key, matrix)).map((key) => [keyId(key), key]),
  );
  const keys = [...switches.values()].map((key) => {
    const value = typedKeycodeOf(keyboard, key);
    const { legend } = describeKeycode(value, {
      numbering,
      customKeycodes,
      host,
      tapDance: config?.tapDance,
      dances,
      layerNames: keyboard.names?.layers,
    });
    const tap = dances[danceIndexOf(value, numbering) ?? -1]?.tap;
    return { key, legend, signal: eventCodeOf(tap ?? value, numbering) };
  });
  const doubtOf = ({ key, signal = '' }: BoardKey): BoardKey['doubt'] => {
    if (keys.some((other) => other.key !== key && other.signal === signal)) return 'shared';
    return mayNotArrive(signal) ? 'optional' : undefined;
  };
  return {
    name,
    picture,
    keys: keys.map((key) => ({ ...key, doubt: doubtOf(key) })),
    isWired: true,
    reportsMatrix: capabilities.switchMatrix === 'paged' || capabilities.switchMatrix === 'whole',
  };
}
