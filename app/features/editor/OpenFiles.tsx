import Button from '@mui/material/Button';
import FileIcon from 'lucide-react/icons/file';
import FolderOpenIcon from 'lucide-react/icons/folder-open';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { selectKeyboard, useConnection } from '../../connection/store';
import { Icon } from '../../ui/Icon';
import { chooseFiles } from './choose-files';
import styles from './Editor.module.css';

/** For a page without a keyboard: a button that opens a file, and one for each that is open. */
export function OpenFiles(): ReactNode {
  const { t } = useTranslation('editor');
  const keyboards = useConnection(({ hub }) => hub?.keyboards) ?? {};
  const open = Object.values(keyboards).flatMap((each) =>
    each.status === 'ready' && each.file ? { id: each.id, ...each.file } : [],
  );
  return (
    <div className={styles.openFiles}>
      <Button variant="outlined" startIcon={<Icon icon={FolderOpenIcon} />} onClick={chooseFiles}>
        {t('open')}
      </Button>
      {open.map(({ id, name, isUnsaved }) => (
        <Button key={id} startIcon={<Icon icon={FileIcon} />} onClick={() => selectKeyboard(id)}>
          <span className={styles.name}>{name}</span>
          {isUnsaved && <span className={styles.mark}>· {t('unsaved')}</span>}
        </Button>
      ))}
    </div>
  );
}
