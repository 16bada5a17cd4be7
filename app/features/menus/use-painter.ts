import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Hsv, hsvToRgb } from '../../../protocol/color';
import type { HueSat } from '../../../protocol/definitions/menus/types';
import type { Key } from '../../../protocol/definitions/types';
import type { Brush } from '../../keyboard/brush';
import { toHex } from '../../ui/color';
import { HEARTBEAT_MS } from '../../ui/use-drag';
import { useLatest } from '../../ui/use-latest';
import type { PictureMode } from '../../workbench/picture-mode';

/** Numbered lights to paint on. Keep the functions stable: a new one ends the stroke. */
export interface Canvas {
  /** The lights that the firmware has reported. */
  readonly colors: ReadonlyMap<number, Hsv>;
  readonly lightOf: (key: Key) => number | undefined;
  /** With `isOngoing`, more of the same stroke follows. */
  readonly paint: (lights: number[], color: HueSat, isOngoing: boolean) => void;
}

export interface Painter {
  readonly color: HueSat;
  readonly setColor: (color: HueSat) => void;
  readonly lights: readonly number[];
  /** Paints every light. */
  readonly fill: () => void;
  readonly mode: PictureMode;
}

const NO_LIGHT = -1;

export function usePainter({ colors, lightOf, paint }: Canvas): Painter {
  const { t } = useTranslation('menus');
  const [color, setColor] = useState<HueSat>([0, 255]);
  const latestColors = useLatest(colors);

  const brush = useMemo((): Brush => {
    const touched = new Set<number>();
    let heartbeat: ReturnType<typeof setInterval> | undefined;
    return {
      touch(key) {
        const light = lightOf(key) ?? NO_LIGHT;
        if (touched.has(light) || !latestColors.current.has(light)) return;
        touched.add(light);
        heartbeat ??= setInterval(() => paint([], color, true), HEARTBEAT_MS);
        paint([light], color, true);
      },
      lift() {
        clearInterval(heartbeat);
        heartbeat = undefined;
        if (touched.size > 0) paint([], color, false);
        touched.clear();
      },
      sample(key) {
        const own = latestColors.current.get(lightOf(key) ?? NO_LIGHT);
        if (own) setColor([own[0], own[1]]);
      },
    };
  }, [paint, lightOf, color, latestColors]);

  const mode = useMemo(
    (): PictureMode => ({
      brush,
      face(key, face) {
        const own = colors.get(lightOf(key) ?? NO_LIGHT);
        if (!own) return { ...face, dimmed: true, name: t('unlit', { key: face.name }) };
        const hex = toHex(hsvToRgb(own));
        return { ...face, dimmed: false, color: hex, name: t('lit', { key: face.name, hex }) };
      },
    }),
    [brush, colors, lightOf, t],
  );

  const lights = [...colors.keys()];
  return { color, setColor, mode, lights, fill: () => paint(lights, color, false) };
}
