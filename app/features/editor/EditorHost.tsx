import { useLocation } from '@remix-run/react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { openFiles } from '../../connection/open-in-editor';
import { useConnection } from '../../connection/store';
import { useSpareFileDrop } from '../../ui/use-file-drop';
import { comeBack } from './come-back';
import styles from './Editor.module.css';

function DropTarget(): ReactNode {
  const { t } = useTranslation('editor');
  const isOver = useSpareFileDrop(({ files }) => void openFiles([...files]));
  return (
    isOver && (
      <div className={styles.drop}>
        <span>{t('dropHere')}</span>
      </div>
    )
  );
}

/** Brings back the open files with each connection, and opens those that land on the first page. */
export function EditorHost(): ReactNode {
  const client = useConnection((state) => state.client);
  const { pathname } = useLocation();
  useEffect(
    () => (client?.state.allows.includes('write') ? comeBack(client) : undefined),
    [client],
  );
  return pathname === '/' && <DropTarget />;
}
