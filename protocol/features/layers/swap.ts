import type { Keyboard } from '../../hub/context';
import { assertLayer } from '../../layout/board';
import { ENTRY_KINDS } from '../../layout/entries';
import type { Layout } from '../../layout/layout';
import { type LayerPair, swapLayers } from '../../layout/renumber';
import { swapWarnings } from '../../layout/swap-warnings';
import type { Problem } from '../../problem';
import { knownOrRead, readCurrent } from '../backups/history/recorder';
import { planNameSwap } from '../names/rename';
import { editLayout } from './edit-layout';
import { layerProblems } from './problems';

export interface SwapOutcome {
  /** What works differently after the swap, though every layer key has followed its layer. */
  readonly warnings: readonly Problem[];
}

function plan(
  { state: board }: Keyboard,
  layout: Layout,
  pair: LayerPair,
): SwapOutcome & { wanted: Layout } {
  // A layer key in a part that could not be read would keep its old number.
  if (ENTRY_KINDS.some((kind) => board.capabilities.entries?.[kind] && !layout[kind])) {
    throw layerProblems.error('swap-unread', { name: board.name });
  }
  const warnings = pair[0] === pair[1] ? [] : swapWarnings({ board, layout }, pair);
  return { wanted: swapLayers(board, layout, pair), warnings };
}

/** Goes by what the hub has seen, and writes nothing. */
export async function checkSwap(keyboard: Keyboard, pair: LayerPair): Promise<SwapOutcome> {
  for (const layer of pair) assertLayer(keyboard.state, layer);
  const known = await knownOrRead(keyboard);
  return { warnings: plan(keyboard, known, pair).warnings };
}

/** Reads the whole keyboard first, since another program may have put a layer key anywhere. */
export async function swap(keyboard: Keyboard, pair: LayerPair): Promise<SwapOutcome> {
  for (const layer of pair) assertLayer(keyboard.state, layer);
  const current = await readCurrent(keyboard);
  const { wanted, warnings } = plan(keyboard, current, pair);
  const renaming = await planNameSwap(keyboard, ...pair);
  await editLayout(keyboard, current, wanted, renaming, { type: 'layers', layers: pair });
  return { warnings };
}
