import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { useConnection } from '../../connection/store';
import { useLayerName } from '../../keycodes/use-layer-name';
import { closeToast, showToast, type Toast } from '../../ui/toasts';
import { useLatest } from '../../ui/use-latest';
import { useEditing } from '../../workbench/editing';

/** What these do when they are confirmed goes to the layer that is shown then. */
const UNFINISHED = '[role=dialog], [role=menu]';
const LOOK_AGAIN_MS = 200;

/** Has the hub keep an eye on the switch while this page can be seen. */
function useWatch(id: string, hasSwitch: boolean): void {
  const client = useConnection((state) => state.client);
  useEffect(() => {
    if (!client || !hasSwitch) return undefined;
    // It fails only when the keyboard or the daemon has gone, which the page shows anyway.
    const watch = (isWatching: boolean): void =>
      void client.call('systems.watch', { keyboard: id, isWatching }).catch(() => undefined);
    const look = (): void => watch(!document.hidden);
    look();
    document.addEventListener('visibilitychange', look);
    return () => {
      document.removeEventListener('visibilitychange', look);
      watch(false);
    };
  }, [client, id, hasSwitch]);
}

/** Says that the layer has changed, for as long as the user stays on it. */
function tell(text: string, layer: number): void {
  const toast: Toast = { severity: 'info', text };
  showToast(toast);
  const stop = useEditing.subscribe((now) => {
    if (now.layer === layer) return;
    stop();
    closeToast((shown) => shown === toast);
  });
}

/** Shows the layer that the keyboard types on whenever that changes, and says so. */
export function useFollowedSwitch(keyboard: ReadyKeyboard): void {
  const { t } = useTranslation('systems');
  const { id, defaultLayer: layer } = keyboard;
  const nameOf = useLatest(useLayerName(keyboard));
  useWatch(id, layer !== undefined);

  useEffect(() => {
    if (layer === undefined) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = (): void => {
      const before = useEditing.getState();
      if (before.followedLayer === layer) return;
      if (document.querySelector(UNFINISHED)) {
        timer = setTimeout(follow, LOOK_AGAIN_MS);
        return;
      }
      useEditing.setState({ layer, followedLayer: layer });
      if (before.layer === layer) return;
      tell(t('moved', { replace: { layer: nameOf.current(layer) } }), layer);
    };
    follow();
    return () => clearTimeout(timer);
  }, [layer, nameOf, t]);
}
