import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TransferKind } from '../../../protocol/features/transfers/kinds';
import { run, useConnection } from '../../connection/store';
import { Question } from '../../ui/Question';
import { formatBytes, formatSeconds } from './amounts';
import type { TransferState } from './store';
import styles from './Transfers.module.css';

export interface TransferProps {
  /** A keyboard's id, or `BOOT_TARGET`. */
  readonly keyboardId: string;
  readonly kind: TransferKind;
  /**
   * The translated name of the screen's tool, such as "video", for the question before cancelling.
   */
  readonly tool?: string;
}

/** Mounted only while saving, so the question goes away with the transfer. */
export function Progress({
  keyboardId: target,
  kind,
  tool,
  transfer,
}: TransferProps & { transfer: TransferState }): ReactNode {
  const { t, i18n } = useTranslation('transfers');
  const isInPage = useConnection((state) => state.kind !== 'daemon');
  const [isAsking, setAsking] = useState(false);
  const { id, sentBytes, totalBytes, bytesPerSecond } = transfer;
  const bytes = (count: number, per?: 'second'): string => formatBytes(count, i18n.language, per);
  const cancel = (): void => void run('transfers.cancel', { target });
  const figures = [
    sentBytes > 0 && `${bytes(sentBytes)} / ${bytes(totalBytes)}`,
    bytesPerSecond && bytes(bytesPerSecond, 'second'),
    bytesPerSecond && t('left', { time: formatSeconds((totalBytes - sentBytes) / bytesPerSecond) }),
    isInPage && t('keepOpen'),
  ];
  return (
    <div className={styles.progress}>
      <div className={styles.meter}>
        <div className={styles.figures}>
          <strong role="status">{t(`saving.${kind}`)}</strong>
          <span>{figures.filter(Boolean).join(' · ')}</span>
        </div>
        <LinearProgress
          aria-label={t(`saving.${kind}`)}
          variant={sentBytes > 0 ? 'determinate' : 'indeterminate'}
          value={sentBytes > 0 ? Math.floor((100 * sentBytes) / totalBytes) : undefined}
          sx={{ height: 6, borderRadius: 3 }}
        />
      </div>
      <Button
        size="small"
        disabled={id === undefined}
        onClick={sentBytes > 0 ? () => setAsking(true) : cancel}
      >
        {t('common:cancel')}
      </Button>
      {isAsking && (
        <Question
          text={t(`confirmCancel.${kind}`, { tool: tool ?? t('screen') })}
          detail={kind === 'screen' ? undefined : t(`afterCancel.${kind}`)}
          action={t('yes')}
          refusal={t('no')}
          onConfirm={cancel}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
