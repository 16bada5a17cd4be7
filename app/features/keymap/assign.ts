import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { isWired } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import { run } from '../../connection/store';
import { keyId } from '../../keyboard/model';
import { readingOrder } from '../../keyboard/navigation';
import { useSettings } from '../../settings/store';
import { selectKeys, useEditing } from '../../workbench/editing';

/** A keycode, or the search's promise of one when Enter was faster than its word lists. */
export type Choice = number | Promise<number | undefined>;

/** The selected keys that have a switch, each position once. */
export function selectedSwitches(
  keyboard: ReadyKeyboard,
  keys: readonly Key[],
  selected: ReadonlySet<string>,
): Key[] {
  const { matrix } = keyboard.definition.definition;
  const chosen = keys.filter((key) => isWired(key, matrix) && selected.has(keyId(key)));
  return [...new Map(chosen.map((key) => [keyId(key), key])).values()];
}

/** The next key in reading order. Knobs are skipped, since a key meant for a row is no turn. */
export function keyAfter(keyboard: ReadyKeyboard, keys: readonly Key[], key: Key): Key | undefined {
  const { matrix } = keyboard.definition.definition;
  const order = readingOrder(keys).filter(
    (next) => isWired(next, matrix) && (next.ei === undefined || keyId(next) === keyId(key)),
  );
  const ids = [...new Set(order.map(keyId))];
  const nextId = ids[ids.indexOf(keyId(key)) + 1];
  return order.find((next) => keyId(next) === nextId);
}

/**
 * Gives the selected keys a keycode, or one each in the order of `selectedSwitches`. With Fast Key
 * Mapping a single selection then moves on.
 */
export async function assign(
  keyboard: ReadyKeyboard,
  keys: readonly Key[],
  choice: Choice | readonly number[],
): Promise<void> {
  const { layer, selected } = useEditing.getState();
  const targets = selectedSwitches(keyboard, keys, selected);
  const [first] = targets;
  // The selection moves before the keyboard answers, so that quick picks land on successive keys.
  if (first && targets.length === 1 && !useSettings.getState().disableFastRemap) {
    const next = keyAfter(keyboard, keys, first);
    selectKeys(next ? [keyId(next)] : []);
  }
  const moved = useEditing.getState().selected;
  const chosen = await choice;
  const changes = targets.flatMap(({ row, col }, at) => {
    const keycode = typeof chosen === 'object' ? chosen[at] : chosen;
    return keycode === undefined ? [] : { layer, row, col, keycode };
  });
  const isDone =
    changes.length > 0 && (await run('keymap.setMany', { keyboard: keyboard.id, keys: changes }));
  if (!isDone && useEditing.getState().selected === moved) selectKeys([...selected]);
}
