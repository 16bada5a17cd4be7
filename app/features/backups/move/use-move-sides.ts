import { useMemo } from 'react';
import type { Loaded, ReadyKeyboard } from '../../../../protocol/contract/state';
import type { Preview } from '../../../../protocol/features/backups/preview';
import type { MoveView } from '../../../../protocol/layout/move/view';

const ready = <Value>(value: Value | undefined): Loaded<Value> | undefined =>
  value && { status: 'ready', value };

/** The old keyboard and the new one afterwards, in the form from which keycaps get their legends. */
export function useMoveSides(
  keyboard: ReadyKeyboard,
  preview: Preview,
  { source }: MoveView,
): Record<'from' | 'to', ReadyKeyboard> {
  return useMemo(() => {
    const { keys, cols, numbering, customKeycodes, keymap, tapDances } = source;
    const definition = {
      ...keyboard.definition.definition,
      customKeycodes,
      matrix: { rows: (keymap[0]?.length ?? 0) / cols, cols },
      layouts: { width: 0, height: 0, keys, optionKeys: {} },
    };
    // The keyboard's present macros would explain a macro key wrongly on either side.
    const shared = { ...keyboard, macros: undefined };
    return {
      from: {
        ...shared,
        ...{ numbering, keymap, layerCount: keymap.length, tapDances: ready(tapDances) },
        names: source.names,
        systems: source.systems,
        ...{ config: undefined, encoders: undefined, combos: undefined },
        capabilities: { ...keyboard.capabilities, unlistedKeys: undefined },
        definition: { ...keyboard.definition, definition },
      },
      to: {
        ...shared,
        keymap: preview.keymap,
        names: preview.names,
        encoders: ready(preview.encoders) ?? keyboard.encoders,
        tapDances: ready(preview.tapDances) ?? keyboard.tapDances,
      },
    };
  }, [keyboard, preview, source]);
}
