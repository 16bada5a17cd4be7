import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { isWired } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import { run } from '../../connection/store';
import { keyId } from '../../keyboard/model';
import { readingOrder } from '../../keyboard/navigation';
import { useSettings } from '../../settings/store';
import { selectKeys, useEditing } from '../../workbench/editing';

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

/**
 * The next key in reading order. Knobs are skipped, since selecting one would replace the palette
 * with the encoder pane.
 */
function keyAfter(keyboard: ReadyKeyboard, keys: readonly Key[], key: Key): Key | undefined {
  const { matrix } = keyboard.definition.definition;
  const order = readingOrder(keys).filter((next) => isWired(next, matrix) && next.ei === undefined);
  const ids = [...new Set(order.map(keyId))];
  const nextId = ids[ids.indexOf(keyId(key)) + 1];
  return order.find((next) => keyId(next) === nextId);
}

/** Gives the selected keys a keycode. With Fast Key Mapping a single selection then moves on. */
export async function assign(
  keyboard: ReadyKeyboard,
  keys: readonly Key[],
  keycode: number,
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
  const isDone = await run('keymap.setMany', {
    keyboard: keyboard.id,
    keys: targets.map(({ row, col }) => ({ layer, row, col, keycode })),
  });
  if (!isDone && useEditing.getState().selected === moved) selectKeys([...selected]);
}
