import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type KeycodeInfo, parseTyped } from '../../protocol/keycodes';
import { type Problem, toProblem } from '../../protocol/problem';
import { useProblemText } from '../i18n/use-problem-text';
import { KeycodeOption } from './KeycodeOption';
import type { Keycodes } from './use-keycodes';

const MAX_SUGGESTIONS = 10;
const LIST_HEIGHT_PX = 210;

type Reading = { value: number; problem?: undefined } | { value?: undefined; problem: Problem };

export function readKeycode({ context }: Keycodes, text: string): Reading {
  try {
    return { value: parseTyped(text, context.numbering) };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

interface KeycodeInputProps {
  readonly keycodes: Keycodes;
  readonly labelId: string;
  readonly text: string;
  /** Whether text that is no keycode is shown as an error yet. */
  readonly showsProblem: boolean;
  readonly autoFocus?: boolean;
  readonly disabled?: boolean;
  readonly onText: (text: string) => void;
  /** A suggestion was taken; `onText` has had its code. */
  readonly onSuggestion?: () => void;
  readonly onBlur?: () => void;
}

/** A text field for any keycode, with suggestions, and its meaning or its fault below. */
export function KeycodeInput(props: KeycodeInputProps): ReactNode {
  const { keycodes, labelId, text, showsProblem, autoFocus, disabled } = props;
  const { t } = useTranslation('keymap');
  const problemText = useProblemText();
  const { value, problem } = readKeycode(keycodes, text);
  const fault = problem && showsProblem ? problemText(problem) : undefined;
  return (
    <Autocomplete<KeycodeInfo, false, true, true>
      freeSolo
      disableClearable
      fullWidth
      disabled={disabled}
      value=""
      inputValue={text}
      options={text.trim() ? keycodes.search(text, MAX_SUGGESTIONS) : []}
      filterOptions={(options) => options}
      getOptionLabel={(option) => (typeof option === 'string' ? option : option.code)}
      onInputChange={(_, typed, reason) => reason === 'input' && props.onText(typed)}
      onChange={(_, option) => {
        if (typeof option === 'string') return;
        props.onText(option.code);
        props.onSuggestion?.();
      }}
      onBlur={props.onBlur}
      slotProps={{ listbox: { sx: { maxHeight: LIST_HEIGHT_PX }, 'aria-labelledby': labelId } }}
      renderOption={({ key, ...item }, info) => (
        <KeycodeOption key={key} {...item} meaning={keycodes.explain(info)}>
          <code>{info.code}</code>
        </KeycodeOption>
      )}
      renderInput={(field) => (
        <TextField
          {...field}
          size="small"
          autoFocus={autoFocus}
          placeholder={t('examples')}
          error={fault !== undefined}
          helperText={
            fault ?? (value === undefined ? ' ' : keycodes.explain(keycodes.describe(value)))
          }
          onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}
          slotProps={{
            ...field.slotProps,
            htmlInput: {
              ...field.slotProps.htmlInput,
              'aria-labelledby': labelId,
              style: { fontFamily: 'var(--mono)' },
            },
          }}
        />
      )}
    />
  );
}
