import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '../../connection/store';
import type { PaneProps } from '../../workbench/pane';
import { Offer } from '../backups/Offers';
import { useProfileActions } from './use-profile-actions';

/** For a keyboard that Keywright sees for the first time. */
export default function MyLayoutOffer({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('profiles');
  const actions = useProfileActions(keyboard);
  const { all = [], offeredId } = keyboard.profiles ?? {};
  const offered = all.find(({ id }) => id === offeredId);
  if (!offered) return null;
  const replace = { keyboard: keyboard.name, name: offered.name };
  const isOwn = offered.model === keyboard.model;
  return (
    <>
      <Offer
        severity="info"
        text={t(isOwn ? 'offer.own' : 'offer.other', { replace })}
        answers={[
          [isOwn ? t('offer.use') : t('offer.preview'), () => actions.switchTo(offered)],
          [t('offer.decline'), () => run('profiles.decline', { keyboard: keyboard.id })],
        ]}
      />
      {actions.dialog}
    </>
  );
}
