import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import TrashIcon from 'lucide-react/icons/trash';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Draft, placeOf } from '../../../protocol/hub/drafts';
import { formatUsbIds, fromVendorProductId } from '../../../protocol/usb-id';
import { run } from '../../connection/store';
import { Icon } from '../../ui/Icon';
import { onFirstClick } from '../../ui/second-click';
import styles from './Design.module.css';
import { draftId } from './use-drafts';

export function DraftList({ drafts }: { drafts: readonly Draft[] }): ReactNode {
  const { t } = useTranslation('design');
  return (
    <ul className={styles.drafts}>
      {drafts.map((draft) => {
        const { version, fileName, productName } = draft;
        const { name, vendorProductId } = draft.definition;
        const ids = formatUsbIds(fromVendorProductId(vendorProductId));
        return (
          <li key={draftId(draft)}>
            <div>
              {name}
              <small>{[version, ids, productName, fileName].filter(Boolean).join(' · ')}</small>
            </div>
            <Tooltip title={t('unload', { name, version })}>
              <IconButton
                onClick={onFirstClick(() => run('definitions.removeDraft', placeOf(draft)))}
              >
                <Icon icon={TrashIcon} />
              </IconButton>
            </Tooltip>
          </li>
        );
      })}
    </ul>
  );
}
