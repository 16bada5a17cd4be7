import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { MenuModel } from '../../../protocol/definitions/menus/model';
import type { HueSat } from '../../../protocol/definitions/menus/types';
import { bytesIn, toHueSat } from '../../../protocol/definitions/menus/values';
import type { Key } from '../../../protocol/definitions/types';
import { run } from '../../connection/store';
import type { Brush } from '../../keyboard/brush';
import { toHex } from '../../ui/color';
import { hueSatToRgb } from '../../ui/hue-sat';
import { HEARTBEAT_MS } from '../../ui/use-drag';
import { useLatest } from '../../ui/use-latest';
import type { PictureMode } from '../../workbench/picture-mode';

export interface Painter {
  readonly color: HueSat;
  readonly setColor: (color: HueSat) => void;
  /** The lights that the firmware has reported, by index. */
  readonly lights: readonly number[];
  readonly mode: PictureMode;
}

export function usePainter(keyboard: ReadyKeyboard, model: MenuModel): Painter {
  const { t } = useTranslation('menus');
  const { id, menuValues } = keyboard;
  const [color, setColor] = useState<HueSat>([0, 255]);
  const colors = useMemo(() => {
    const known = new Map<number | undefined, HueSat>();
    for (const [index, light] of model.lights) {
      const bytes = bytesIn(menuValues ?? {}, light);
      if (bytes) known.set(index, toHueSat(bytes));
    }
    return known;
  }, [model, menuValues]);
  const latestColors = useLatest(colors);

  const brush = useMemo((): Brush => {
    const touched = new Set<number>();
    let heartbeat: ReturnType<typeof setInterval> | undefined;
    const paint = (lights: number[], isOngoing: boolean): void =>
      void run('menus.paint', { keyboard: id, lights, color, isOngoing });
    return {
      touch({ li }) {
        if (li === undefined || touched.has(li) || !latestColors.current.has(li)) return;
        touched.add(li);
        heartbeat ??= setInterval(() => paint([], true), HEARTBEAT_MS);
        paint([li], true);
      },
      lift() {
        clearInterval(heartbeat);
        heartbeat = undefined;
        if (touched.size > 0) paint([], false);
        touched.clear();
      },
      sample: ({ li }) => setColor((current) => latestColors.current.get(li) ?? current),
    };
  }, [id, color, latestColors]);

  const mode = useMemo(
    (): PictureMode => ({
      brush,
      face({ li }: Key, face) {
        const own = colors.get(li);
        if (!own) return { ...face, dimmed: true, name: t('unlit', { key: face.name }) };
        const hex = toHex(hueSatToRgb(own));
        return { ...face, dimmed: false, color: hex, name: t('lit', { key: face.name, hex }) };
      },
    }),
    [brush, colors, t],
  );

  return { color, setColor, mode, lights: [...colors.keys()].flatMap((index) => index ?? []) };
}
