import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { firmwareProblems } from '../../../protocol/features/firmware/problems';
import {
  availableUpdate,
  flashesOnMac,
  formatVersion,
} from '../../../protocol/features/firmware/versions';
import { type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { isMac } from '../../ui/platform';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { attempt } from '../../ui/toasts';
import type { PaneProps } from '../../workbench/pane';
import { useRiskQuestion } from '../backups/use-risk-question';
import { choosePort } from '../transfers/choose-port';
import { useIsTransferring } from '../transfers/store';
import styles from './Firmware.module.css';
import { Flasher } from './Flasher';

function Versions({ keyboard: { id, firmwareVersion } }: PaneProps): ReactNode {
  const { t } = useTranslation('firmware');
  const [parts, setParts] = useState<readonly { name: string; version: string }[]>([]);
  const [problem, setProblem] = useState<Problem>();
  const isBusy = useIsTransferring(id);
  useEffect(() => {
    // A keyboard that is being flashed cannot be asked.
    if (isBusy) return;
    setProblem(undefined);
    const failed = (error: unknown): void => setProblem(toProblem(error));
    call('firmware.parts', { keyboard: id }).then(setParts, failed);
  }, [id, isBusy]);
  return (
    <>
      <dl className={styles.versions}>
        <div>
          <dt>{t('current')}</dt>
          <dd>{firmwareVersion === undefined ? t('unknown') : formatVersion(firmwareVersion)}</dd>
        </div>
        {parts.map(({ name, version }) => (
          <div key={name}>
            <dt>{t(`parts.${name}`, { defaultValue: name })}</dt>
            <dd>{version}</dd>
          </div>
        ))}
      </dl>
      {problem && <ProblemAlert problem={problem} sx={{ py: 0 }} />}
    </>
  );
}

export default function FirmwarePane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('firmware');
  const isBusy = useIsTransferring(keyboard.id);
  const { id } = keyboard;
  const version = availableUpdate(keyboard);
  const [askFirst, riskQuestion] = useRiskQuestion();
  const canFlash = !isMac() || flashesOnMac(keyboard);
  async function update(force?: boolean): Promise<void> {
    const port = await choosePort(id, 'firmware');
    await call('firmware.update', { keyboard: id, port, force }).catch(
      askFirst(() => attempt(() => update(true))),
    );
  }
  return (
    <div className={styles.pane}>
      <section className={styles.column}>
        <Versions keyboard={keyboard} />
        {version && (
          <div className={`${styles.line} ${styles.update}`}>
            <div className={styles.grow}>
              <div>
                {t('updateAvailable')} <span className={styles.badge}>{t('new')}</span>
              </div>
              <small>{version}</small>
            </div>
            {canFlash && (
              <Button variant="contained" disabled={isBusy} onClick={() => void attempt(update)}>
                {t('update')}
              </Button>
            )}
          </div>
        )}
        {canFlash && <small>{t('snapshotFirst')}</small>}
        {riskQuestion}
      </section>
      <section className={styles.column}>
        {canFlash ? (
          <Flasher target={id} />
        ) : (
          <ProblemAlert severity="warning" problem={firmwareProblems.problem('mac-serial')} />
        )}
      </section>
    </div>
  );
}
