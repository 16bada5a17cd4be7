import type { DefaultLayerService } from '../services';
import { Command } from './ids';
import type { KeychronContext } from './requests';

export function defaultLayerService(context: KeychronContext): DefaultLayerService | undefined {
  const { wire, features } = context;
  if (!features.has('defaultLayer')) return undefined;
  return {
    isAnnounced: features.has('news'),
    read: async () => (await wire.ask([Command.getDefaultLayer]))?.[1],
    onChanged: (listener) =>
      wire.onNews(([id, layer]) => {
        if (id === Command.getDefaultLayer && layer !== undefined) listener(layer);
      }),
  };
}
