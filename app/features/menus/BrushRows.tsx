import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HueSat } from '../../../protocol/definitions/menus/types';
import { HueSatPicker, Swatches } from '../../ui/ColorPicker';
import { hueSatToRgb } from '../../ui/hue-sat';
import { Row } from '../../ui/Rows';
import type { Painter } from './use-painter';

const PRESETS = Array.from({ length: 9 }, (_, at): HueSat => [Math.round((at * 255) / 10), 255]);

/** Chooses the brush's colour, and says how to paint with it. */
export function BrushRows({ label, painter }: { label: string; painter: Painter }): ReactNode {
  const { t } = useTranslation('menus');
  const { color, setColor, fill } = painter;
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
