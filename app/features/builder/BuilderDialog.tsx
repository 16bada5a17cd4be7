import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { type ReactNode, useId } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { KeycodeInfo } from '../../../protocol/keycodes';
import { toProblem } from '../../../protocol/problem';
import { useProblemText } from '../../i18n/use-problem-text';
import type { Keycodes } from '../../keycodes/use-keycodes';
import styles from './Builder.module.css';
import { KeyChooser } from './KeyChooser';
import { build, MODES, type Recipe, recipeOf, takesBoth } from './recipe';

const MODIFIERS = ['Ctrl', 'Shift', 'Alt', 'Win / ⌘'];

interface BuilderDialogProps {
  readonly keycodes: Keycodes;
  readonly current?: number;
  readonly onConfirm: (value: number) => void;
  readonly onClose: () => void;
}

export default function BuilderDialog(props: BuilderDialogProps): ReactNode {
  const { keycodes, current, onConfirm, onClose } = props;
  const { numbering, layerCount } = keycodes.context;
  const { t } = useTranslation('builder');
  const problemText = useProblemText();
  const id = useId();
  const initial = recipeOf(current, numbering);
  const { control, handleSubmit, setValue } = useForm({ defaultValues: initial });
  const recipe: Recipe = { ...initial, ...useWatch({ control }) };
  const { mode, key, mods, isRightHand, layer } = recipe;

  let info: KeycodeInfo | undefined;
  let message: string;
  let isFault = true;
  try {
    const built = build(recipe, numbering);
    info = built.status === 'built' ? keycodes.describe(built.value) : undefined;
    isFault = built.status === 'too-much';
    message = info ? keycodes.explain(info) : isFault ? t('tooMuch') : t(`start.${mode}`);
  } catch (error) {
    message = problemText(toProblem(error));
  }

  const submit = handleSubmit(() => {
    if (!info) return;
    onConfirm(info.value);
    onClose();
  });
  // The present value may name a layer that the keyboard lacks.
  const layers = [...new Set([...Array(layerCount).keys(), layer ?? 0])];

  return (
    <Dialog open fullWidth onClose={onClose} aria-labelledby={`${id}title`}>
      <form className={styles.form} onSubmit={(event) => void submit(event)}>
        <DialogTitle id={`${id}title`}>{t('title')}</DialogTitle>
        <DialogContent className={styles.content}>
          <ToggleButtonGroup
            exclusive
            fullWidth
            size="small"
            color="primary"
            aria-label={t('modes')}
            value={mode}
            onChange={(_, next: Recipe['mode'] | null) => next && setValue('mode', next)}
          >
            {MODES.map((each) => (
              <ToggleButton key={each} value={each}>
                {t(`mode.${each}`)}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
          <div className={styles.choices}>
            {mode !== 'oneShot' && (
              <>
                <span id={`${id}key`}>{t(`key.${mode}`)}</span>
                <div>
                  <KeyChooser
                    keycodes={keycodes}
                    labelId={`${id}key`}
                    value={key}
                    onChange={(next) => setValue('key', next)}
                  />
                </div>
              </>
            )}
            <span id={`${id}mods`}>{t(`mods.${mode}`)}</span>
            <div>
              <ToggleButtonGroup
                size="small"
                color="primary"
                aria-labelledby={`${id}mods`}
                value={mods}
                onChange={(_, next: number[]) => {
                  setValue('mods', next);
                  if (!takesBoth(recipe)) setValue('layer', null);
                }}
              >
                {MODIFIERS.map((name, position) => (
                  <ToggleButton key={name} value={position} sx={{ px: 1.5 }}>
                    {name}
                  </ToggleButton>
                ))}
              </ToggleButtonGroup>
              <FormControlLabel
                label={t('rightHand')}
                sx={{ m: 0 }}
                slotProps={{ typography: { variant: 'body2' } }}
                control={
                  <Checkbox
                    size="small"
                    checked={isRightHand}
                    onChange={(_, isOn) => setValue('isRightHand', isOn)}
                  />
                }
              />
            </div>
            {mode !== 'shortcut' && (
              <>
                <span id={`${id}layer`}>{t('orLayer')}</span>
                <div>
                  <ToggleButtonGroup
                    exclusive
                    size="small"
                    color="primary"
                    aria-labelledby={`${id}layer`}
                    sx={{ flexWrap: 'wrap' }}
                    value={layer}
                    onChange={(_, next: number | null) => {
                      setValue('layer', next);
                      if (!takesBoth(recipe)) setValue('mods', []);
                    }}
                  >
                    {layers.map((each) => (
                      <ToggleButton
                        key={each}
                        value={each}
                        aria-label={t('keymap:layerNumber', { layer: each })}
                        sx={{ width: 40 }}
                      >
                        {each}
                      </ToggleButton>
                    ))}
                  </ToggleButtonGroup>
                </div>
              </>
            )}
          </div>
          <div className={styles.result} data-fault={isFault}>
            <div aria-hidden className={styles.cap}>
              <small>{info?.legend.topLabel}</small>
              {info?.legend.label}
              <small>{info?.legend.bottomLabel}</small>
            </div>
            <div role="status">
              {message}
              {info && <code>{info.code}</code>}
            </div>
          </div>
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{t('common:cancel')}</Button>
          <Button type="submit" variant="contained" disabled={!info}>
            {t('assign')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
