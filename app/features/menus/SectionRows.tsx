import { type ReactNode, useMemo, useState } from 'react';
import type { MenuModel } from '../../../protocol/definitions/menus/model';
import { isPoweredBy, isPowerSwitch } from '../../../protocol/definitions/menus/quirks';
import type { Control, MenuValues, Section } from '../../../protocol/definitions/menus/types';
import { bytesIn, toHueSat, toNumber } from '../../../protocol/definitions/menus/values';
import { toHex } from '../../ui/color';
import { hueSatToRgb } from '../../ui/hue-sat';
import type { PaneProps } from '../../workbench/pane';
import { usePictureMode } from '../../workbench/picture-mode';
import { Clock } from './Clock';
import { ControlRow } from './ControlRow';
import { PaletteRows } from './PaletteRows';
import { useMenuCanvas } from './use-menu-canvas';
import { usePainter } from './use-painter';

interface SectionRowsProps extends PaneProps {
  readonly model: MenuModel;
  readonly section: Section;
}

export function SectionRows({ keyboard, model, section }: SectionRowsProps): ReactNode {
  const { menuValues = {} } = keyboard;
  const controls = section.controls.filter((control) => model.isShown(control, menuValues));
  const [lastColor, setLastColor] = useState<Control>();
  const painter = usePainter(useMenuCanvas(keyboard, model));

  const colors = controls.filter(({ type }) => type === 'color');
  // An indicator's colour is not the keyboard's, so it shows only while it is being chosen.
  const color =
    colors.find((each) => each === lastColor) ??
    colors.find(({ label }) => !/indicator/i.test(`${section.label} ${label}`));
  const glow = color && glowOf(model, color, menuValues);
  const glowing = useMemo(() => ({ glow }), [glow]);
  const paints = controls.some(({ type }) => type === 'color-palette') && painter.lights.length > 0;
  usePictureMode(paints ? painter.mode : glowing);

  return (
    <>
      {section.hasClock && <Clock keyboard={keyboard} />}
      {controls.map((control) =>
        control.type === 'color-palette' ? (
          <PaletteRows key={control.id} {...{ model, control, painter }} />
        ) : (
          <ControlRow
            key={control.id}
            {...{ keyboard, model, control }}
            onColor={() => setLastColor(control)}
          />
        ),
      )}
    </>
  );
}

function glowOf(model: MenuModel, color: Control, values: MenuValues): string | undefined {
  const effect = model.controls.find((each) => isPowerSwitch(each) && isPoweredBy(color, each));
  const isDark = effect && toNumber(bytesIn(values, effect) ?? [1]) === 0;
  const bytes = bytesIn(values, color);
  return bytes && !isDark ? toHex(hueSatToRgb(toHueSat(bytes))) : undefined;
}
