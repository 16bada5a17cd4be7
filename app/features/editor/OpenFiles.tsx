import Button from '@mui/material/Button';
import FileIcon from 'lucide-react/icons/file';
import FolderOpenIcon from 'lucide-react/icons/folder-open';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { openFiles } from '../../connection/open-in-editor';
import { selectKeyboard, useConnection } from '../../connection/store';
import { FileChooser } from '../../ui/FileChooser';
import { Icon } from '../../ui/Icon';
import styles from './Editor.module.css';

/** For a page without a keyboard: a button that opens a file, and one for each that is open. */
export default function OpenFiles(): ReactNode {
  const { t } = useTranslation('editor');
  const keyboards = useConnection(({ hub }) => hub?.keyboards) ?? {};
  const open = Object.values(keyboards).flatMap((each) =>
    each.status === 'ready' && each.file ? { id: each.id, ...each.file } : [],
  );
  return (
    <div className={styles.openFiles}>
      <FileChooser takes="files" onFiles={(files) => void openFiles(files)}>
        {(choose) => (
          <Button variant="outlined" startIcon={<Icon icon={FolderOpenIcon} />} onClick={choose}>
            {t('open')}
          </Button>
        )}
      </FileChooser>
      {open.map(({ id, name, isUnsaved }) => (
        <Button key={id} startIcon={<Icon icon={FileIcon} />} onClick={() => selectKeyboard(id)}>
          <span className={styles.name}>{name}</span>
          {isUnsaved && <span className={styles.mark}>· {t('unsaved')}</span>}
        </Button>
      ))}
    </div>
  );
}
