import { useCallback, useMemo } from 'react';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Hsv } from '../../../protocol/color';
import type { MenuModel } from '../../../protocol/definitions/menus/model';
import { bytesIn, toHueSat } from '../../../protocol/definitions/menus/values';
import { run } from '../../connection/store';
import type { Canvas } from './use-painter';

const lightOf: Canvas['lightOf'] = ({ li }) => li;

/** The lights that a definition's menus name. */
export function useMenuCanvas({ id, menuValues }: ReadyKeyboard, model: MenuModel): Canvas {
  const colors = useMemo(() => {
    const known = new Map<number, Hsv>();
    for (const [index, light] of model.lights) {
      const bytes = bytesIn(menuValues ?? {}, light);
      if (bytes) known.set(index, [...toHueSat(bytes), 255]);
    }
    return known;
  }, [model, menuValues]);
  const paint = useCallback<Canvas['paint']>(
    (lights, color, isOngoing) =>
      void run('menus.paint', { keyboard: id, lights, color, isOngoing }),
    [id],
  );
  return { colors, lightOf, paint };
}
