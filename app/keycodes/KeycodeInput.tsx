import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { parseTyped } from '../../protocol/keycodes';
import { type Problem, toProblem } from '../../protocol/problem';
import { useProblemText } from '../i18n/use-problem-text';
import { SearchRow } from './SearchRows';
import type { Keycodes } from './use-keycodes';
import { type FoundKey, useKeySearch } from './use-key-search';
import { useSuggestions } from './use-suggestions';

const MAX_SUGGESTIONS = 10;
const LIST_HEIGHT_PX = 210;
const LOOKS_LIKE_CODE = /^\s*(\w+[_(]|0x)/i;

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
  /** The text is what the keyboard holds, so Ctrl+Z is for the edit that put it there. */
  readonly isSaved?: boolean;
  readonly onText: (text: string) => void;
  /** A suggestion was taken; `onText` has had its code. */
  readonly onSuggestion?: () => void;
  readonly onBlur?: () => void;
}

/** A text field for any keycode or words for one, with suggestions, and its meaning or its fault below. */
export function KeycodeInput(props: KeycodeInputProps): ReactNode {
  const { keycodes, labelId, text, showsProblem, autoFocus, disabled } = props;
  const { t } = useTranslation('keymap');
  const problemText = useProblemText();
  const { value, problem } = readKeycode(keycodes, text);
  const search = useKeySearch(keycodes);
  const found = text.trim() ? search.results(text, MAX_SUGGESTIONS) : [];
  // Enter completes words, but never guesses at a keycode that is spelled wrongly.
  const isWords = problem !== undefined && !LOOKS_LIKE_CODE.test(text);
  const [isFocused, setFocused] = useState(false);
  const isSearching = isWords && isFocused && found?.length !== 0;
  const fault = problem && showsProblem && !isSearching ? problemText(problem) : undefined;
  const take = ({ code }: FoundKey): void => {
    props.onText(code);
    props.onSuggestion?.();
  };
  const suggestions = useSuggestions(isSearching, () => search.find(text, 1), take);
  return (
    <Autocomplete<FoundKey, false, true, true>
      {...suggestions}
      freeSolo
      disableClearable
      fullWidth
      disabled={disabled}
      value=""
      inputValue={text}
      options={found ?? []}
      autoHighlight={isWords}
      filterOptions={(options) => options}
      getOptionLabel={(option) => (typeof option === 'string' ? option : option.code)}
      onInputChange={(_, typed, reason) => reason === 'input' && props.onText(typed)}
      onChange={(_, option) => typeof option !== 'string' && take(option)}
      onFocus={() => setFocused(true)}
      onBlur={() => {
        setFocused(false);
        props.onBlur?.();
      }}
      slotProps={{ listbox: { sx: { maxHeight: LIST_HEIGHT_PX }, 'aria-labelledby': labelId } }}
      renderOption={({ key, ...item }, info) => (
        <li key={key} {...item}>
          <SearchRow found={info} />
        </li>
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
              'data-no-undo': props.isSaved || undefined,
              style: { fontFamily: 'var(--mono)' },
            },
          }}
        />
      )}
    />
  );
}
