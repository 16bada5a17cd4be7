import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DefinitionVersion, Matrix } from '../../../protocol/definitions/types';
import { useProblemText } from '../../i18n/use-problem-text';
import styles from './Design.module.css';
import type { Refusal } from './import-files';
import { positionFace } from './position-face';
import type { Flaw } from './review';

interface RefusalAlertProps {
  readonly refusal: Refusal;
  readonly onUseAs: (version: DefinitionVersion) => void;
  readonly onClose: () => void;
}

export function RefusalAlert({ refusal, onUseAs, onClose }: RefusalAlertProps): ReactNode {
  const { t } = useTranslation('design');
  const problemText = useProblemText();
  const { errors, otherVersion: version } = refusal;
  return (
    <Alert
      severity={version ? 'warning' : 'error'}
      className={styles.refusal}
      closeText={t('common:close')}
      onClose={onClose}
    >
      <strong>{t('refused')}</strong>
      {errors.map((problem, at) => (
        <p key={at}>{problemText(problem)}</p>
      ))}
      {version && (
        <Button size="small" variant="contained" onClick={() => onUseAs(version)}>
          {t('useAs', { version })}
        </Button>
      )}
    </Alert>
  );
}

interface FlawsProps {
  readonly flaws: readonly Flaw[];
  readonly matrix: Matrix;
  readonly chosen?: Flaw;
  readonly onChoose: (flaw: Flaw | undefined) => void;
}

export function Flaws({ flaws, matrix, chosen, onChoose }: FlawsProps): ReactNode {
  const { t } = useTranslation('design');
  const describe = ({ kind, keys }: Flaw): string => {
    const [first, second] = keys.map((key) => positionFace(key, t).label || t('unwired'));
    return t(`flaw.${kind}`, { first, second, total: keys.length, ...matrix });
  };
  if (flaws.length === 0) {
    return (
      <Alert severity="success" role="status">
        {t('flawless')}
      </Alert>
    );
  }
  return flaws.map((flaw, at) => (
    <button
      key={at}
      type="button"
      className={styles.flaw}
      data-kind={flaw.kind}
      aria-pressed={flaw === chosen}
      onClick={() => onChoose(flaw === chosen ? undefined : flaw)}
    >
      {describe(flaw)}
    </button>
  ));
}
