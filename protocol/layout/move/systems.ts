import type { LayerMove } from '../only';
import type { System } from '../systems/bases';
import { otherSystem, systemLayers } from '../systems/layers';
import type { Move } from './context';
import { usedLayers } from './layers';

/** The layers to take for someone who types on one system alone. */
export interface SystemMove {
  readonly system: System;
  readonly layers: readonly LayerMove[];
}

/**
 * For each side of the source's Mac/Windows switch, its layers and the shared ones, closed up from
 * layer 0. The side whose base layer is lower comes first. Without a switch there are none.
 */
export function systemMoves({ source, target }: Move): SystemMove[] {
  const systems = systemLayers(source.board, source.layout.keys);
  if (!systems) return [];
  const used = usedLayers(source);
  const baseOf = (system: System): number => systems[system][0] ?? 0;
  return (['mac', 'windows'] as const)
    .toSorted((one, other) => baseOf(one) - baseOf(other))
    .map((system) => {
      const base = baseOf(system);
      const above = used.filter(
        (layer) => layer > base && !systems[otherSystem(system)].includes(layer),
      );
      const fitting = [base, ...above].slice(0, target.board.layerCount);
      return { system, layers: fitting.map((from, to) => ({ from, to })) };
    });
}
