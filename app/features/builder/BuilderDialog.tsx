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
import { useKeyName } from '../../keycodes/use-key-name';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { dropSecondClick } from '../../ui/second-click';
import styles from './Builder.module.css';
import { sharedHold, tapOf } from './holds';
import { KeyChooser } from './KeyChooser';
import { outcomeOf, outcomeOfHolds } from './outcome';
import { MODES, type Fields, fieldsOf, takesBoth } from './fields';

const MODIFIERS = ['Ctrl', 'Shift', 'Alt', 'Win / ⌘'];
const LISTED_KEYS = 10;

/** The keys of a selection, which keep their own taps when they get a hold. */
export interface SeveralKeys {
  /** A keycode is undefined until its layer is read. */
  readonly values: readonly (number | undefined)[];
  readonly onConfirm: (values: readonly number[]) => void;
}

interface BuilderDialogProps {
  readonly keycodes: Keycodes;
  readonly current?: number;
  readonly several?: SeveralKeys;
  readonly onConfirm: (value: number) => void;
  readonly onClose: () => void;
}

export default function BuilderDialog(props: BuilderDialogProps): ReactNode {
  const { keycodes, current, several, onConfirm, onClose } = props;
  const { numbering, layerCount, layerNames } = keycodes.context;
  const { t } = useTranslation('builder');
  const nameOf = useKeyName(keycodes);
  const id = useId();
  const initial = several ? sharedHold(several.values, numbering) : fieldsOf(current, numbering);
  const { control, handleSubmit, setValue } = useForm({ defaultValues: initial });
  const fields: Fields = { ...initial, ...useWatch({ control }) };
  const { mode, key, mods, isRightHand, layer } = fields;

  const own = several && mode === 'tapHold' ? several.values : undefined;
  const outcome = own ? outcomeOfHolds(fields, own, numbering) : outcomeOf(fields, numbering);
  const built = outcome.status === 'built' ? outcome.values : [];
  const [info] = built.map((value) => keycodes.describe(value));
  const listed = (values: readonly (number | undefined)[]): string => {
    const names = values.map((value) => (value === undefined ? t('unread') : nameOf(value)));
    const shown = names.length > LISTED_KEYS ? [...names.slice(0, LISTED_KEYS), '…'] : names;
    return shown.join(t('comma'));
  };

  function messageOf(): string {
    if (outcome.status === 'refused') {
      return t(`refused.${outcome.reason}`, { keys: listed(outcome.keys ?? []), max: outcome.max });
    }
    if (!info) return own ? t('start.several') : t(`start.${mode}`);
    const meaning = keycodes.explain(info);
    if (!own) return meaning;
    return mods.length === 0 && layer === null ? t('holdsOff') : t('likewise', { meaning });
  }

  const submit = handleSubmit(() => {
    if (!info) return;
    if (own) several?.onConfirm(built);
    else onConfirm(info.value);
    onClose();
  });
  // The present value may name a layer that the keyboard lacks.
  const layers = [...new Set([...Array(layerCount).keys(), layer ?? 0])];

  return (
    <Dialog
      open
      fullWidth
      onClose={onClose}
      aria-labelledby={`${id}title`}
      onClickCapture={dropSecondClick}
    >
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
            onChange={(_, next: Fields['mode'] | null) => next && setValue('mode', next)}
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
                  {own ? (
                    t('keepOwn', {
                      keys: listed(own.map((each) => tapOf(each, numbering) ?? each)),
                    })
                  ) : (
                    <KeyChooser
                      keycodes={keycodes}
                      labelId={`${id}key`}
                      value={key}
                      onChange={(next) => setValue('key', next)}
                    />
                  )}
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
                  if (own || !takesBoth(fields)) setValue('layer', null);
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
                      if (own || !takesBoth(fields)) setValue('mods', []);
                    }}
                  >
                    {layers.map((each) => (
                      <ToggleButton
                        key={each}
                        value={each}
                        aria-label={layerNames?.[each] ?? t('keymap:layerNumber', { layer: each })}
                        sx={{ minWidth: 40 }}
                      >
                        {layerNames?.[each] ?? each}
                      </ToggleButton>
                    ))}
                  </ToggleButtonGroup>
                </div>
              </>
            )}
          </div>
          <div className={styles.result} data-fault={outcome.status === 'refused'}>
            <div aria-hidden className={styles.cap}>
              <small>{info?.legend.topLabel}</small>
              {info?.legend.label}
              <small>{info?.legend.bottomLabel}</small>
            </div>
            <div role="status">
              {messageOf()}
              {info && !own && <code>{info.code}</code>}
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
