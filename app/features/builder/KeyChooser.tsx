import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type FoundKey, rowOf } from '../../keycodes/found-key';
import { SearchRow } from '../../keycodes/SearchRows';
import { useKeySearch } from '../../keycodes/use-key-search';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { useSuggestions } from '../../keycodes/use-suggestions';
import { showError } from '../../ui/toasts';
import { PressKeyButton } from './PressKeyButton';

const MAX_MATCHES = 12;
const LIST_HEIGHT_PX = 200;
/**
 * These are suggested until something is typed. They are the keys that most often get a second job.
 */
const COMMON = [0x2c, 0x29, 0x28, 0x2b, 0x2a, 0x39];

interface KeyChooserProps {
  readonly keycodes: Keycodes;
  readonly labelId: string;
  readonly value: number | null;
  readonly onChange: (value: number | null) => void;
}

/** A field that shows the chosen key's name, and leaves the text alone while the user types. */
export function KeyChooser({ keycodes, labelId, value, onChange }: KeyChooserProps): ReactNode {
  const { t } = useTranslation('builder');
  const search = useKeySearch(keycodes);
  const [typed, setTyped] = useState<string>();
  const query = typed?.trim();
  const chosen = value === null ? null : rowOf(keycodes, value);
  const found = query
    ? search.results(query, MAX_MATCHES)
    : COMMON.map((key) => rowOf(keycodes, key));

  const findFirst = (): Promise<FoundKey[]> => search.find(query ?? '', 1);
  const suggestions = useSuggestions(Boolean(query), findFirst, choose);

  function choose(key: FoundKey | null): void {
    setTyped(undefined);
    onChange(key && key.value);
  }

  /** Going on to the modifiers takes the best match, as Enter does. */
  function leave(): void {
    setTyped(undefined);
    if (query) findFirst().then(([first]) => first && onChange(first.value), showError);
  }

  return (
    <>
      <Autocomplete
        {...suggestions}
        // Until something is typed, Enter belongs to the form.
        autoHighlight={Boolean(query)}
        sx={{ flex: 1 }}
        value={chosen}
        inputValue={typed ?? chosen?.name ?? ''}
        options={found ?? []}
        filterOptions={(options) => options}
        getOptionLabel={({ code }) => code}
        // The chosen key must not draw the highlight away from the best match.
        isOptionEqualToValue={() => false}
        loading={!found}
        loadingText="…"
        noOptionsText={t('keymap:noResults')}
        clearText={t('clear')}
        forcePopupIcon={false}
        slotProps={{ listbox: { sx: { maxHeight: LIST_HEIGHT_PX }, 'aria-labelledby': labelId } }}
        onInputChange={(_, text, reason) => reason === 'input' && setTyped(text)}
        onChange={(_, key) => choose(key)}
        onBlur={leave}
        renderOption={(item, key) => (
          <li {...item} key={key.value}>
            <SearchRow found={key} />
          </li>
        )}
        renderInput={(field) => (
          <TextField
            {...field}
            autoFocus
            size="small"
            placeholder={t('keyHint')}
            onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}
            slotProps={{
              ...field.slotProps,
              htmlInput: { ...field.slotProps.htmlInput, 'aria-labelledby': labelId },
            }}
          />
        )}
      />
      <PressKeyButton onKey={onChange} />
    </>
  );
}
