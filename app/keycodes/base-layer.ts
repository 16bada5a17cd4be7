import type { ReadyKeyboard } from '../../protocol/contract/state';

/**
 * The layer whose keycodes give the keys their names. On a keyboard with a Mac/Windows switch, that
 * is the first layer of the system that `layer` belongs to, or else the one that the switch is on.
 */
export function baseLayerOf(
  { systems, defaultLayer = 0 }: Pick<ReadyKeyboard, 'systems' | 'defaultLayer'>,
  layer = defaultLayer,
): number {
  const { mac = [], windows = [] } = systems?.layers ?? {};
  return [mac, windows].find((layers) => layers.includes(layer))?.[0] ?? defaultLayer;
}
