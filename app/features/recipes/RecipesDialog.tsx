import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Problem, toProblem } from '../../../protocol/problem';
import { Waiting } from '../../ui/Boundary';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { onFirstClick } from '../../ui/second-click';
import { showToast } from '../../ui/toasts';
import type { PaneProps } from '../../workbench/pane';
import { warnIfCutOff } from '../backups/cut-off';
import { RecipeList } from './RecipeList';
import { BaseChooser, RoomChooser } from './RecipeOptions';
import { RecipeResult } from './RecipeResult';
import styles from './Recipes.module.css';
import { type Choices, useRecipe } from './use-recipe';

interface RecipesDialogProps extends PaneProps {
  readonly onClose: () => void;
}

/** Ready-made edits, each with its preview. Nothing is written until the user says so. */
export default function RecipesDialog({ keyboard, onClose }: RecipesDialogProps): ReactNode {
  const { t } = useTranslation('recipes');
  const titleId = useId();
  const [choices, setChoices] = useState<Choices>({ recipe: 'colemak' });
  const { preview, failure, isCurrent, apply } = useRecipe(keyboard, choices);
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState<Problem>();
  const { recipe } = choices;
  const name = t(`name.${recipe}`);
  const refusal = preview?.refusal;
  const canApply = isCurrent && !isBusy && !!preview?.changeCount;

  function choose(next: Choices): void {
    if (isBusy) return;
    setFault(undefined);
    setChoices(next);
  }

  async function carryOut(): Promise<void> {
    setBusy(true);
    setFault(undefined);
    try {
      await warnIfCutOff(apply());
      showToast({ severity: 'success', text: t('applied', { replace: { name } }) });
      onClose();
    } catch (error) {
      setFault(toProblem(error));
      setBusy(false);
    }
  }

  return (
    <Dialog
      open
      maxWidth={false}
      aria-labelledby={titleId}
      slotProps={{ paper: { className: styles.dialog } }}
      onClose={(_, reason) => reason === 'escapeKeyDown' && !isBusy && onClose()}
    >
      <div className={styles.list}>
        <h2 id={titleId}>{t('title')}</h2>
        <RecipeList value={recipe} onChange={(next) => choose({ recipe: next })} />
      </div>
      <div className={styles.main} aria-busy={!isCurrent}>
        <div className={styles.about}>
          <h3>{name}</h3>
          <p>{t(`about.${recipe}`)}</p>
          {preview && <BaseChooser {...{ keyboard, preview, choices }} onChange={choose} />}
          {[failure, fault].map(
            (problem, at) => problem && <ProblemAlert key={at} problem={problem} />,
          )}
          {refusal && <ProblemAlert severity="info" problem={refusal} />}
          {preview && <RoomChooser {...{ keyboard, preview, choices }} onChange={choose} />}
          {preview && !refusal && preview.changeCount === 0 && (
            <Alert severity="info">{t('already')}</Alert>
          )}
        </div>
        {preview ? (
          <RecipeResult
            key={recipe}
            {...{ keyboard, preview }}
            onHoldKey={(kind, at) =>
              choose({ ...choices, holdKeys: { ...choices.holdKeys, [kind]: at } })
            }
          />
        ) : (
          !failure && <Waiting />
        )}
      </div>
      <div className={styles.actions}>
        <span role="status">{isBusy ? t('writing') : !!preview?.changeCount && t('undoable')}</span>
        <Button disabled={isBusy} onClick={onClose}>
          {t('common:cancel')}
        </Button>
        <Button
          variant="contained"
          disabled={!canApply}
          // The second half of a double click is no answer to a preview that it has not seen.
          onClick={onFirstClick(carryOut)}
        >
          {t('apply')}
        </Button>
      </div>
    </Dialog>
  );
}
