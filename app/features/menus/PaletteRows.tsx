import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MenuModel } from '../../../protocol/definitions/menus/model';
import type { Control } from '../../../protocol/definitions/menus/types';
import { menuProblems } from '../../../protocol/features/menus/problems';
import { translateLabel } from '../../i18n/labels';
import { useProblemText } from '../../i18n/use-problem-text';
import { Row } from '../../ui/Rows';
import { BrushRows } from './BrushRows';
import type { Painter } from './use-painter';

interface PaletteRowsProps {
  readonly model: MenuModel;
  readonly control: Control;
  readonly painter: Painter;
}

export function PaletteRows({ model, control, painter }: PaletteRowsProps): ReactNode {
  const { t } = useTranslation('menus');
  const problemText = useProblemText();
  const label = translateLabel(t, control.label);
  if (painter.lights.length > 0) return <BrushRows {...{ label, painter }} />;
  const lacking = problemText(menuProblems.problem('control-not-handled', { label }));
  return (
    <Row label={label} hint={model.lights.size === 0 ? t('noLights') : lacking}>
      {() => null}
    </Row>
  );
}
