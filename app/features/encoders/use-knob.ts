import { useEffect, useState } from 'react';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { isWired } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import { run } from '../../connection/store';
import { keyId } from '../../keyboard/model';
import { readingOrder } from '../../keyboard/navigation';
import { keycodeOf } from '../../keycodes/use-keymap-face';
import { useSettings } from '../../settings/store';
import { closestTo } from '../../ui/closest';
import { useEditing } from '../../workbench/editing';

/** Each is also the key of its label. */
export type KnobAction = 'counterclockwise' | 'clockwise' | 'press';

export interface Knob {
  readonly encoder: number;
  /** Those that this knob and its firmware have. */
  readonly actions: readonly KnobAction[];
  /** The one that the next choice goes to. */
  readonly action?: KnobAction;
  readonly select: (action: KnobAction) => void;
  readonly keycodeOf: (action: KnobAction) => number | undefined;
  /** With Fast Key Mapping, the next action is selected afterwards. */
  readonly assign: (choice: number | Promise<number | undefined>) => Promise<void>;
}

/** The selected knob, if nothing else is selected. */
export function useKnob(keyboard: ReadyKeyboard, keys: readonly Key[]): Knob | undefined {
  const { layer, selected } = useEditing();
  const [wanted, select] = useState<KnobAction>();

  // Vial draws a dial for each way of turning. They share an id, so the event must tell them apart.
  useEffect(() => {
    function onPress(event: Event): void {
      if (event instanceof KeyboardEvent && event.key !== 'Enter' && event.key !== ' ') return;
      const dial = closestTo(event, '[data-encoder]');
      if (!dial) return;
      select(readingOrder(keys)[Number(dial.dataset.index)]?.clockwise ? 'clockwise' : undefined);
    }
    const listening = new AbortController();
    for (const type of ['click', 'keydown']) {
      window.addEventListener(type, onPress, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [keys]);

  const key = keys.find((each) => !each.d && each.ei !== undefined && selected.has(keyId(each)));
  if (!key || selected.size > 1) return undefined;

  const { id, encoders, definition } = keyboard;
  const { row, col, ei: encoder = 0 } = key;
  const canTurn = encoders?.status !== 'unsupported' && encoders?.status !== 'failed';
  const actions: KnobAction[] = canTurn ? ['counterclockwise', 'clockwise'] : [];
  if (isWired(key, definition.definition.matrix)) actions.push('press');
  const action = actions.find((each) => each === wanted) ?? actions[0];
  const turns = encoders?.status === 'ready' ? encoders.value[encoder]?.[layer] : undefined;

  return {
    encoder,
    actions,
    action,
    select,
    keycodeOf: (each) =>
      each === 'press' ? keycodeOf(keyboard, layer, key) : turns?.[Number(each === 'clockwise')],
    async assign(choice) {
      if (!action) return;
      const next = actions[actions.indexOf(action) + 1];
      if (next && !useSettings.getState().disableFastRemap) select(next);
      const keycode = await choice;
      const clockwise = action === 'clockwise';
      const isDone =
        keycode !== undefined &&
        (await (action === 'press'
          ? run('keymap.set', { keyboard: id, layer, row, col, keycode })
          : run('encoders.set', { keyboard: id, layer, encoder, clockwise, keycode })));
      if (!isDone) select((now) => (now === next ? action : now));
    },
  };
}
