import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call, selectedKeyboard, useConnection } from '../../connection/store';
import { attempt } from '../../ui/toasts';
import styles from './Actuation.module.css';
import { type MenuProps, useMenu } from './menu';

export function SelfCheck({ keyboard: { id }, limits }: MenuProps): ReactNode {
  const { t } = useTranslation('actuation');
  const [phase, setPhase] = useState<'idle' | 'running' | 'passed' | 'failed'>('idle');

  async function check(): Promise<void> {
    if (phase === 'running') return;
    setPhase('running');
    const isDone = await attempt(async () => {
      const { passed } = await call('actuation.selfCheck', { keyboard: id });
      setPhase(passed ? 'passed' : 'failed');
      if (selectedKeyboard(useConnection.getState())?.id !== id) return;
      useMenu.setState({ checkedId: passed ? id : undefined });
    });
    if (!isDone) setPhase('idle');
  }

  return (
    <div className={styles.stack}>
      <p>{limits.needsSelfCheck ? t('check.about') : t('check.optional')}</p>
      <Button variant="contained" onClick={() => void check()}>
        {phase === 'running' ? t('check.running') : t('check.start')}
      </Button>
      {phase === 'passed' && <Alert severity="success">{t('check.passed')}</Alert>}
      {phase === 'failed' && (
        <Alert severity="error">
          {limits.needsSelfCheck ? t('check.failed') : t('check.calibrating')}
        </Alert>
      )}
    </div>
  );
}
