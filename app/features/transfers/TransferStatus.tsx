import { type ReactNode, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../connection/store';
import { Progress, type TransferProps } from './Progress';
import { usePageTransfers, useTransfer } from './store';
import { TransferResult } from './TransferResult';
import styles from './Transfers.module.css';

/** A transfer's progress, then its end. Before it, a warning where it would end with the tab. */
export function TransferStatus(props: TransferProps): ReactNode {
  const { t } = useTranslation('transfers');
  const transfer = useTransfer(props.keyboardId, props.kind);
  const isInPage = useConnection(({ kind }) => kind === 'webhid');
  const { id } = transfer;
  useLayoutEffect(() => {
    if (id === undefined) return;
    usePageTransfers.setState(({ shownIds }) => ({ shownIds: [...shownIds, id] }));
    return () =>
      usePageTransfers.setState(({ shownIds }) => ({
        shownIds: shownIds.filter((shown) => shown !== id),
      }));
  }, [id]);

  if (transfer.status === 'saving') return <Progress {...props} transfer={transfer} />;
  if (transfer.status !== 'waiting')
    return <TransferResult target={props.keyboardId} transfer={transfer} />;
  return isInPage && <p className={styles.hint}>{t('endsWithTab')}</p>;
}
