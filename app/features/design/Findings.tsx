import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DefinitionVersion, Matrix } from '../../../protocol/definitions/types';
import type { Problem } from '../../../protocol/problem';
import { useProblemText } from '../../i18n/use-problem-text';
import { hasSwitch, keyId } from '../../keyboard/model';
import { ProblemAlert } from '../../ui/ProblemAlert';
import styles from './Design.module.css';
import type { Refusal } from './import-files';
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

interface FindingsProps {
  readonly flaws: readonly Flaw[];
  readonly warnings: readonly Problem[];
  readonly matrix: Matrix;
  readonly chosen?: Flaw;
  readonly onChoose: (flaw: Flaw | undefined) => void;
}

export function Findings({ flaws, warnings, matrix, chosen, onChoose }: FindingsProps): ReactNode {
  const { t } = useTranslation('design');
  const describe = ({ kind, keys }: Flaw): string => {
    const [first, second] = keys.map((key) =>
      hasSwitch(key) || key.ei !== undefined ? keyId(key) : t('unwired'),
    );
    return t(`flaw.${kind}`, { first, second, total: keys.length, ...matrix });
  };
  return (
    <>
      {flaws.length === 0 && (
        <Alert severity="success" role="status">
          {t('flawless')}
        </Alert>
      )}
      {flaws.map((flaw, at) => (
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
      ))}
      {warnings.map((problem, at) => (
        <ProblemAlert key={at} severity="warning" role="note" problem={problem} />
      ))}
    </>
  );
}
