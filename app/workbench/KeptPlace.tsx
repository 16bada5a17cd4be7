import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../connection/store';
import { keyId } from '../keyboard/model';
import { useKeys } from '../keyboard/use-keys';
import { showToast } from '../ui/toasts';
import { selectKeys, useEditing } from './editing';
import type { PaneProps } from './pane';

interface KeptPlaceProps extends PaneProps {
  readonly paneIds: readonly string[];
}

/** Says so where the keyboard, layer, pane or keys that the user was on could not be kept. */
export function KeptPlace({ keyboard, paneIds }: KeptPlaceProps): null {
  const { t } = useTranslation('keyboard-names');
  const { layer, paneId } = useEditing();
  const isSuccessor = useConnection((state) => state.isSuccessor);
  const keys = useKeys(keyboard);
  const { isLoaded, layerCount } = keyboard;
  const name = keyboard.label?.name ?? keyboard.name;
  const lacksLayer = layer > 0 && layer >= layerCount;
  const lacksPane = isLoaded && paneId !== undefined && !paneIds.includes(paneId);

  useEffect(() => {
    const selected = [...useEditing.getState().selected];
    const kept = selected.filter((id) => keys.some((key) => keyId(key) === id));
    const lacksKeys = kept.length < selected.length;
    const lines = [
      isSuccessor && t('place.keyboard', { replace: { name } }),
      lacksLayer && t('place.layer', { layer }),
      lacksPane && t('place.pane'),
      lacksKeys && t('place.keys'),
    ].filter(Boolean);
    if (isSuccessor) useConnection.setState({ isSuccessor: false });
    if (lacksLayer) useEditing.setState({ layer: 0 });
    if (lacksPane) useEditing.setState({ paneId: undefined });
    if (lacksKeys) selectKeys(kept);
    if (lines.length > 0) showToast({ severity: 'info', text: lines.join(' ') });
    // Keys that the user hides with a layout option are no news, so this looks at those only now.
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [isSuccessor, lacksLayer, lacksPane]);
  return null;
}
