import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { KeywrightError, toProblem, type Problem } from '../../../protocol/problem';
import { useProblemText } from '../../i18n/use-problem-text';
import { isMac } from '../../ui/platform';
import { showError, showToast } from '../../ui/toasts';
import { useLatest } from '../../ui/use-latest';
import type { PaneProps } from '../../workbench/pane';
import { choosePort } from './choose-port';
import styles from './SaveBar.module.css';
import { startTransfer } from './start';
import { useIsTransferring } from './store';
import { TransferStatus } from './TransferStatus';
import { type Content, isSameContent, useSentContent } from './use-sent-content';

interface SaveBarProps extends PaneProps {
  readonly kind: 'lights' | 'screen';
  /** The translated name of the tool, for the question before a transfer is cancelled. */
  readonly tool?: string;
  readonly disabled?: boolean;
  readonly content: Content;
  /** Whether the editor shows nothing that could be taken for what was sent. */
  readonly isEmpty?: boolean;
  readonly getBytes: () => Uint8Array | Promise<Uint8Array>;
  /** True from the click until the hub has the file. */
  readonly onPreparing?: (isPreparing: boolean) => void;
  /** A note beside the transfer's state. */
  readonly children: ReactNode;
}

type Step =
  | { readonly status: 'idle' | 'processing' }
  | { readonly status: 'refused'; readonly problem: Problem; readonly content: Content };

export function SaveBar(props: SaveBarProps): ReactNode {
  const { keyboard, kind, tool, content, isEmpty = false, getBytes, onPreparing } = props;
  const { t } = useTranslation('media-save');
  const problemText = useProblemText();
  const [step, setStep] = useState<Step>({ status: 'idle' });
  if (step.status === 'refused' && !isSameContent(step.content, content))
    setStep({ status: 'idle' });
  const isStarting = step.status === 'processing';
  const { isOutdated, noteSent } = useSentContent(keyboard.id, kind, content, {
    isEmpty,
    isStarting,
  });
  const latest = useLatest(content);
  const bar = useRef<HTMLDivElement>(null);
  const isBlockedOnMac = kind === 'lights' && keyboard.config?.cdcMacIssue && isMac();
  const isOff = useIsTransferring(keyboard.id) || isStarting || props.disabled || isBlockedOnMac;
  useEffect(() => () => onPreparing?.(false), [onPreparing]);

  async function save(): Promise<void> {
    setStep({ status: 'processing' });
    onPreparing?.(true);
    try {
      const port = await choosePort(keyboard.id, kind);
      await startTransfer({ keyboard: keyboard.id, kind, port, bytes: await getBytes() });
      noteSent();
      setStep({ status: 'idle' });
    } catch (error) {
      if (bar.current)
        setStep({ status: 'refused', problem: toProblem(error), content: latest.current });
      else if (error instanceof KeywrightError) showError(error);
      else showToast({ severity: 'warning', text: t('left') });
    } finally {
      onPreparing?.(false);
    }
  }

  return (
    <div ref={bar} className={styles.bar}>
      <span className={styles.note}>
        {isBlockedOnMac ? t('MATRIX_LED_MAC_NOTSUPPORT') : props.children}
      </span>
      <div className={styles.status}>
        {step.status === 'processing' && (
          <span role="status" className={styles.processing}>
            <CircularProgress size={16} aria-hidden /> {t('processing')}
          </span>
        )}
        {step.status === 'refused' && (
          <Alert
            severity="error"
            sx={{ py: 0 }}
            closeText={t('common:close')}
            onClose={() => setStep({ status: 'idle' })}
          >
            {step.problem.code !== 'process-failed' && (
              <strong>{t('transfers:save.failed')} </strong>
            )}
            {problemText(step.problem)}
          </Alert>
        )}
        {/* Kept mounted: a transfer that no pane shows gets a banner. */}
        <div hidden={step.status !== 'idle' || isOutdated}>
          <TransferStatus keyboardId={keyboard.id} {...{ kind, tool }} />
        </div>
      </div>
      <Button
        variant="contained"
        aria-disabled={Boolean(isOff)}
        className={isOff ? 'Mui-disabled' : undefined}
        onClick={() => isOff || void save()}
      >
        {t('save')}
      </Button>
    </div>
  );
}
