import { useTranslation } from 'react-i18next';
import { DANCE_ACTIONS } from '../../../protocol/keycodes';
import type { TapDance } from '../../../protocol/layout/entries';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { useKeyName } from '../../keycodes/use-key-name';

/** A tap dance in one line, such as `Tap: Escape · Hold: Left Ctrl`. */
export function useDanceText(keycodes: Keycodes): (dance: TapDance) => string {
  const { t } = useTranslation('tap-dances');
  const nameOf = useKeyName(keycodes);
  return (dance) =>
    DANCE_ACTIONS.filter((action) => dance[action])
      .map((action) => t(`does.${action}`, { replace: { meaning: nameOf(dance[action]) } }))
      .join(' · ') || t('blank');
}
