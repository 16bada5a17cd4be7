import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Tooltip from '@mui/material/Tooltip';
import LightbulbIcon from 'lucide-react/icons/lightbulb';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LayerHint } from '../../../protocol/keycodes/layer-paths';
import { useLayerNameOrNumber } from '../../keycodes/use-layer-name';
import { useLayerPaths } from '../../keycodes/use-layer-paths';
import { Icon } from '../../ui/Icon';
import { TwoLines } from '../../ui/TwoLines';
import { selectLayer } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';

/** Shows only while some layer seems to have no way in, or no way out. */
export function LayerHints({ keyboard }: PaneProps): ReactNode {
  const hints = useLayerPaths(keyboard)?.hints ?? [];
  return hints.length > 0 && <HintMenu {...{ keyboard, hints }} />;
}

function HintMenu({ keyboard, hints }: PaneProps & { hints: readonly LayerHint[] }): ReactNode {
  const nameOf = useLayerNameOrNumber(keyboard);
  const { t } = useTranslation('builder');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <Tooltip title={t('hints.title', { hints: hints.length })}>
        <IconButton
          aria-haspopup="menu"
          color={hints.some(({ kind }) => kind === 'no-way-back') ? 'warning' : 'primary'}
          onClick={(event) => setAnchor(event.currentTarget)}
        >
          <Icon icon={LightbulbIcon} />
        </IconButton>
      </Tooltip>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        {hints.map(({ kind, layer }) => (
          <MenuItem
            key={layer}
            sx={{ maxWidth: 420, whiteSpace: 'normal' }}
            onClick={() => (setAnchor(null), selectLayer(layer))}
          >
            <TwoLines
              label={t(`hints.${kind}`, { layer: nameOf(layer) })}
              detail={t(`hints.${kind}-cure`, { layer: nameOf(layer) })}
            />
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
