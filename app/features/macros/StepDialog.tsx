import Autocomplete from '@mui/material/Autocomplete';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { type Control, useController, useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { type MacroFormat, type Step, US_LAYOUT } from '../../../protocol/macros';
import { untypable } from '../../../protocol/macros/problems';
import { MAX_RECORDED_DELAY_MS } from '../../../protocol/macros/recording';
import { useProblemText } from '../../i18n/use-problem-text';
import { useHost } from '../../keycodes/host-layout';
import { useSuggestions } from '../../keycodes/use-suggestions';
import { SearchRow } from '../../keycodes/SearchRows';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { FormNumberField } from '../../ui/FormNumberField';
import { useUnloadGuard } from '../../ui/use-unload-guard';
import { useUnmount } from '../../ui/use-unmount';
import { keysLabel } from './labels';
import { type MacroKey, useMacroKeySearch } from './search-keys';
import { isSaveKey } from './use-shortcuts';

const KINDS = ['text', 'tap', 'down', 'up', 'delay'] as const;
const LIST_HEIGHT_PX = 210;

interface Fields {
  kind: (typeof KINDS)[number];
  text: string;
  keys: number[];
  delay: number;
}

function toFields(step: Step | undefined): Fields {
  const blank: Fields = { kind: 'text', text: '', keys: [], delay: 100 };
  if (!step || step.kind === 'text') return { ...blank, ...step };
  if (step.kind === 'delay') return { ...blank, kind: 'delay', delay: step.delayMs };
  if (step.kind === 'chord') return { ...blank, kind: 'tap', keys: [...step.keys] };
  return { ...blank, kind: step.kind, keys: [step.key] };
}

function toSteps({ kind, text, keys, delay }: Fields): Step[] {
  if (kind === 'text') return [{ kind, text }];
  if (kind === 'delay') return [{ kind, delayMs: delay }];
  if (kind === 'tap' && keys.length > 1) return [{ kind: 'chord', keys }];
  return keys.map((key) => ({ kind, key }));
}

interface StepDialogProps {
  /** The step to edit, or undefined to add a new one. */
  readonly step: Step | undefined;
  readonly format: MacroFormat;
  readonly keycodes: Keycodes;
  /** Gets the steps that replace this one. An empty list deletes it. */
  readonly onDone: (steps: readonly Step[]) => void;
  readonly onSave: () => void;
  readonly onInsert: () => void;
  readonly onClose: () => void;
}

export function StepDialog(props: StepDialogProps): ReactNode {
  const { step, format, keycodes, onDone, onSave, onInsert, onClose } = props;
  const { t } = useTranslation('macros');
  const titleId = useId();
  const { control, handleSubmit } = useForm({ defaultValues: toFields(step) });
  const { field: kind } = useController({ control, name: 'kind' });
  const text = useWatch({ control, name: 'text' });
  const hasTyped = kind.value === 'text' && text !== '' && text !== toFields(step).text;
  const answer = useKeptText(hasTyped ? () => onDone([{ kind: 'text', text }]) : undefined);
  const confirm = (fields: Fields): void => answer(() => onDone(toSteps(fields)));

  function onKeyDown(event: KeyboardEvent): void {
    if (!isSaveKey(event.nativeEvent)) return;
    event.preventDefault();
    void handleSubmit((fields) => (confirm(fields), onSave()))();
  }

  return (
    <Dialog
      open
      fullWidth
      disableRestoreFocus
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
      onClose={(_, reason) => (reason === 'escapeKeyDown' || !hasTyped) && answer(onClose)}
    >
      <form onSubmit={(event) => void handleSubmit(confirm)(event)}>
        <DialogTitle id={titleId}>{step ? t('editStep') : t('add')}</DialogTitle>
        <DialogContent sx={{ display: 'grid', gap: 2.5, pb: 1 }}>
          <ToggleButtonGroup
            exclusive
            fullWidth
            size="small"
            color="primary"
            aria-label={t('stepKind')}
            value={kind.value}
            onChange={(_, next: Fields['kind'] | null) => next && kind.onChange(next)}
          >
            {KINDS.filter((each) => each !== 'delay' || format.hasDelays).map((each) => (
              <ToggleButton
                key={each}
                value={each}
                sx={{ '&:not(.Mui-selected)': { color: 'text.secondary' } }}
              >
                {t(`kind.${each}`)}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
          {kind.value === 'text' ? (
            <StepTextField control={control} />
          ) : kind.value === 'delay' ? (
            <FormNumberField
              autoFocus
              control={control}
              name="delay"
              label={t('delayMs')}
              min={1}
              max={MAX_RECORDED_DELAY_MS}
              unit="ms"
              isNeeded={(fields) => fields.kind === 'delay'}
            />
          ) : (
            <KeysField control={control} keycodes={keycodes} format={format} />
          )}
        </DialogContent>
        <DialogActions>
          {step && <Button onClick={() => answer(() => onDone([]))}>{t('delete')}</Button>}
          {step && <Button onClick={() => answer(onInsert)}>{t('insert')}</Button>}
          <span style={{ flex: 1 }} />
          <Button onClick={() => answer(onClose)}>{t('common:cancel')}</Button>
          <Button type="submit" variant="contained">
            {t('common:confirm')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

/**
 * An unplug unmounts the dialog before the user has answered, and `keep` then saves its text into
 * the draft. Run every answer through the returned function, so that `keep` is skipped.
 */
function useKeptText(keep: (() => void) | undefined): (action: () => void) => void {
  const isAnswered = useRef(false);
  useUnloadGuard(keep !== undefined);
  useUnmount(() => isAnswered.current || keep?.());
  return (action) => {
    isAnswered.current = true;
    action();
  };
}

function StepTextField({ control }: { control: Control<Fields> }): ReactNode {
  const { t } = useTranslation('macros');
  const problemText = useProblemText();
  const canType = useHost()?.canType ?? US_LAYOUT.keystrokeOf;

  function validate(value: string, { kind }: Fields): string | true {
    if (kind !== 'text') return true;
    const foreign = [...value].find((character) => !canType(character));
    return foreign ? problemText(untypable(foreign)) : value !== '' || t('needsText');
  }

  const { field, fieldState } = useController({ control, name: 'text', rules: { validate } });
  return (
    <TextField
      autoFocus
      multiline
      maxRows={6}
      label={t('kind.text')}
      value={field.value}
      inputRef={field.ref}
      error={fieldState.invalid}
      helperText={fieldState.error?.message ?? ' '}
      slotProps={{ htmlInput: { spellCheck: false } }}
      onChange={field.onChange}
    />
  );
}

function KeysField({
  control,
  keycodes,
  format,
}: {
  control: Control<Fields>;
  keycodes: Keycodes;
  format: MacroFormat;
}): ReactNode {
  const { t } = useTranslation('macros');
  const [query, setQuery] = useState('');
  const validate = (keys: number[], { kind }: Fields): boolean =>
    kind === 'text' || kind === 'delay' || keys.length > 0;
  const { field, fieldState } = useController({ control, name: 'keys', rules: { validate } });
  const search = useMacroKeySearch(keycodes, format);
  const found = search.results(query);
  const foundAs = (value?: number): MacroKey | undefined =>
    found?.find((each) => each.value === value);
  const add = ({ keys }: MacroKey): void => {
    field.onChange([...new Set([...field.value, ...keys])]);
    setQuery('');
  };
  const suggestions = useSuggestions(query.trim() !== '', () => search.find(query), add);
  return (
    <Autocomplete
      {...suggestions}
      multiple
      autoHighlight
      disableClearable
      forcePopupIcon={false}
      value={field.value}
      inputValue={query}
      options={found?.map(({ value }) => value) ?? []}
      loading={!found}
      loadingText="…"
      // A key that is chosen already must not draw the highlight away from the best match.
      isOptionEqualToValue={() => false}
      filterOptions={(options) => options}
      getOptionLabel={(key) => keysLabel([key], keycodes.context)}
      noOptionsText={t('noKey')}
      slotProps={{ listbox: { sx: { maxHeight: LIST_HEIGHT_PX } } }}
      onInputChange={(_, typed, reason) => reason !== 'reset' && setQuery(typed)}
      onChange={(_, keys, reason, details) => {
        const chosen = reason === 'selectOption' && foundAs(details?.option);
        if (chosen) add(chosen);
        else field.onChange(keys);
      }}
      renderOption={(item, key) => {
        const row = foundAs(key);
        return (
          <li {...item} key={key}>
            {row && <SearchRow found={row} />}
          </li>
        );
      }}
      renderInput={(input) => (
        <TextField
          {...input}
          autoFocus
          label={t('keys')}
          error={fieldState.invalid}
          helperText={t('keysHint')}
        />
      )}
    />
  );
}
