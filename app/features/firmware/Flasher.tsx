import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { needsConfirmation } from '../../../protocol/features/firmware/needs-confirmation';
import { formatFamilies, readUf2 } from '../../../protocol/features/firmware/uf2';
import { assertSize } from '../../../protocol/features/transfers/kinds';
import { type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { FileButton } from '../../ui/FileDrop';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Question } from '../../ui/Question';
import { readFileBytes } from '../../ui/read-file';
import { useRiskQuestion } from '../backups/use-risk-question';
import { formatBytes } from '../transfers/amounts';
import { startTransfer } from '../transfers/start';
import { useIsTransferring } from '../transfers/store';
import { TransferStatus } from '../transfers/TransferStatus';
import styles from './Firmware.module.css';

interface Chosen {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly family: string;
}

async function readFirmware(file: File): Promise<Chosen> {
  assertSize('firmware', file.size);
  const bytes = await readFileBytes(file, file.size);
  return { name: file.name, bytes, family: formatFamilies(readUf2(bytes).families) };
}

interface FlasherProps {
  /** A keyboard's id, or `BOOT_TARGET`. */
  readonly target: string;
  readonly port?: number;
  /** There is nothing to flash yet. */
  readonly disabled?: boolean;
}

/** Opens a UF2 file, flashes it, and shows how that goes. */
export function Flasher({ target, port, disabled }: FlasherProps): ReactNode {
  const { t, i18n } = useTranslation('firmware');
  const problemText = useProblemText();
  const isBusy = useIsTransferring(target);
  const [chosen, setChosen] = useState<Chosen>();
  const [problem, setProblem] = useState<Problem>();
  const [familyWarning, setFamilyWarning] = useState<Problem>();
  const [askFirst, riskQuestion] = useRiskQuestion();
  // The question closes when the port changes, so that its answer cannot flash a different device.
  useEffect(() => setFamilyWarning(undefined), [port]);

  async function open([file]: File[]): Promise<void> {
    setChosen(undefined);
    setProblem(undefined);
    try {
      await call('transfers.dismiss', { target });
      setChosen(file && (await readFirmware(file)));
    } catch (error) {
      setProblem(toProblem(error));
    }
  }

  async function flash(acceptFamily: boolean, force?: boolean): Promise<void> {
    if (!chosen) return;
    setProblem(undefined);
    try {
      const { bytes } = chosen;
      await startTransfer({
        keyboard: target,
        kind: 'firmware',
        bytes,
        port,
        acceptFamily,
        force,
      }).catch(askFirst(() => flash(acceptFamily, true)));
    } catch (error) {
      (needsConfirmation(error) ? setFamilyWarning : setProblem)(toProblem(error));
    }
  }

  return (
    <>
      <div className={styles.line}>
        <FileButton label={t('open')} onFiles={(files) => void open(files)} />
        <div className={styles.grow}>
          <div>{chosen?.name ?? t('noFile')}</div>
          {chosen && (
            <small>
              {formatBytes(chosen.bytes.length, i18n.language)} ·{' '}
              {t('family', { id: chosen.family })}
            </small>
          )}
        </div>
        <Button
          variant="contained"
          disabled={!chosen || isBusy || disabled}
          onClick={() => void flash(false)}
        >
          {t('flash')}
        </Button>
      </div>
      <p className={styles.warning}>{t('doNotDisconnect')}</p>
      {problem && <ProblemAlert problem={problem} sx={{ py: 0 }} />}
      <TransferStatus keyboardId={target} kind="firmware" />
      {riskQuestion}
      {familyWarning && (
        <Question
          text={t('isForDevice')}
          detail={problemText(familyWarning)}
          action={t('flash')}
          onConfirm={() => void flash(true)}
          onClose={() => setFamilyWarning(undefined)}
        />
      )}
    </>
  );
}
