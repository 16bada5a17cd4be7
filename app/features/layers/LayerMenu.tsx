import Divider from '@mui/material/Divider';
import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Tooltip from '@mui/material/Tooltip';
import LayersIcon from 'lucide-react/icons/layers';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '../../connection/store';
import { useLayerNameOrNumber } from '../../keycodes/use-layer-name';
import { Icon } from '../../ui/Icon';
import { showToast } from '../../ui/toasts';
import { useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { askName } from '../names/Naming';
import { swapKeys } from './swap-keys';
import { useLayerSwap } from './use-layer-swap';

/** What can be done with the shown layer as a whole. All of it can be undone. */
export function LayerMenu({ keyboard }: PaneProps): ReactNode {
  const { id, layerCount, copiedLayer } = keyboard;
  const nameOf = useLayerNameOrNumber(keyboard);
  const { t } = useTranslation('layers');
  const { layer, selected } = useEditing();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [swapLayers, swapQuestion] = useLayerSwap(id);
  const target = { keyboard: id, layer };
  const [first, second, third] = [...selected].filter((key) => key.includes(','));
  const others = [...Array(layerCount).keys()].filter((other) => other !== layer);
  const shown = { layer: nameOf(layer) };

  const item = (text: string, done: string, act?: () => Promise<boolean>): ReactNode => (
    <MenuItem
      key={text}
      disabled={!act}
      onClick={async () => {
        setAnchor(null);
        if (await act?.()) showToast({ severity: 'success', text: done });
      }}
    >
      {text}
    </MenuItem>
  );

  return (
    <>
      <Tooltip title={t('menu')}>
        <IconButton aria-haspopup="menu" onClick={(event) => setAnchor(event.currentTarget)}>
          <Icon icon={LayersIcon} />
        </IconButton>
      </Tooltip>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        <MenuItem onClick={() => (setAnchor(null), askName('layers', layer))}>
          {t('names:nameLayer')}
        </MenuItem>
        {item(t('copy', shown), t('copied', shown), () => run('layers.copy', target))}
        {copiedLayer === undefined
          ? item(t('pasteNothing'), '')
          : item(t('paste', { from: nameOf(copiedLayer) }), t('pasted'), () =>
              run('layers.paste', target),
            )}
        {item(t('clear', shown), t('cleared', shown), () => run('layers.clear', target))}
        {others.length > 0 && <Divider />}
        {others.map((other) =>
          item(
            t('swap', { other: nameOf(other) }),
            t('swapped', { ...shown, other: nameOf(other) }),
            () => swapLayers(layer, other),
          ),
        )}
        <Divider />
        {item(
          t('swapKeys'),
          t('keysSwapped'),
          first && second && !third ? () => swapKeys(id, first, second) : undefined,
        )}
      </Menu>
      {swapQuestion}
    </>
  );
}
