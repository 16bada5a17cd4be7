import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MenuModel } from '../../../protocol/definitions/menus/model';
import type { Control, HueSat } from '../../../protocol/definitions/menus/types';
import { menuProblems } from '../../../protocol/features/menus/problems';
import { run } from '../../connection/store';
import { translateLabel } from '../../i18n/labels';
import { useProblemText } from '../../i18n/use-problem-text';
import { HueSatPicker, Swatches } from '../../ui/ColorPicker';
import { hueSatToRgb } from '../../ui/hue-sat';
import { Row } from '../../ui/Rows';
import type { PaneProps } from '../../workbench/pane';
import type { Painter } from './use-painter';

const PRESETS = Array.from({ length: 9 }, (_, at): HueSat => [Math.round((at * 255) / 10), 255]);

interface PaletteRowsProps extends PaneProps {
  readonly model: MenuModel;
  readonly control: Control;
  readonly painter: Painter;
}

export function PaletteRows({ keyboard, model, control, painter }: PaletteRowsProps): ReactNode {
  const { t } = useTranslation('menus');
  const problemText = useProblemText();
  const { color, setColor, lights } = painter;
  const label = translateLabel(t, control.label);
  if (lights.length === 0) {
    const lacking = problemText(menuProblems.problem('control-not-handled', { label }));
    return (
      <Row label={label} hint={model.lights.size === 0 ? t('noLights') : lacking}>
        {() => null}
      </Row>
    );
  }
  const fill = (): void =>
    void run('menus.paint', { keyboard: keyboard.id, lights: [...lights], color });
  return (
    <>
      <Row label={label}>
        {(labelId) => (
          <>
            <Swatches colors={PRESETS} value={color} toRgb={hueSatToRgb} onChange={setColor} />
            <HueSatPicker labelId={labelId} value={color} onChange={setColor} />
          </>
        )}
      </Row>
      <Row label={t('paint')} hint={t('paintHint')}>
        {() => (
          <Button variant="outlined" onClick={fill}>
            {t('paintAll')}
          </Button>
        )}
      </Row>
    </>
  );
}
