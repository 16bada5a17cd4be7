import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listOf } from '../../../protocol/features/layers/paths';
import { comboOf } from '../../../protocol/layout/combos';
import { run } from '../../connection/store';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { useLayerNameOrNumber } from '../../keycodes/use-layer-name';
import type { PaneProps } from '../../workbench/pane';
import { useComboText } from './use-combo-text';

const MAX_NAMED = 3;

/** Says which combos a remap has broken, and offers to carry them along. */
export default function BrokenCombos({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('combos');
  const textOf = useComboText(useKeycodes(keyboard));
  const layerName = useLayerNameOrNumber(keyboard);
  const target = { keyboard: keyboard.id };
  const breaks = keyboard.brokenCombos ?? [];
  const lines = listOf(keyboard.combos).flatMap((combo, index) => {
    const own = breaks.filter((each) => each.index === index);
    if (own.length === 0) return [];
    const layers = own.map(({ layer }) => layerName(layer)).join(', ');
    const keys = own.find(({ carried }) => carried)?.carried;
    const lost = t('broken', { replace: { combo: textOf(combo), layers } });
    const carried = keys && textOf(comboOf(keys, combo.output));
    return carried ? `${lost} ${t('couldBe', { replace: { combo: carried } })}` : lost;
  });
  const more = lines.length - MAX_NAMED;
  const answers = (
    <>
      {breaks.some(({ carried }) => carried) && (
        <Button color="inherit" variant="outlined" onClick={() => void run('combos.carry', target)}>
          {t('carry')}
        </Button>
      )}
      <Button color="inherit" onClick={() => void run('combos.dismiss', target)}>
        {t('leave')}
      </Button>
    </>
  );
  return (
    <Alert
      severity="warning"
      action={answers}
      sx={{ flex: 'none', alignItems: 'center', borderRadius: 0, py: 0.25 }}
      slotProps={{ action: { sx: { flex: 'none', gap: 1, pt: 0 } } }}
    >
      {lines.slice(0, MAX_NAMED).join(' ')} {more > 0 && t('more', { more })}
    </Alert>
  );
}
