import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { KeycodeOption } from '../../keycodes/KeycodeOption';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { PressKeyButton } from './PressKeyButton';

const MAX_MATCHES = 12;
const LIST_HEIGHT_PX = 200;
/**
 * These are suggested while the field is empty. They are the keys that most often get a second job.
 */
const COMMON = [0x2c, 0x29, 0x28, 0x2b, 0x2a, 0x39];

interface KeyChooserProps {
  readonly keycodes: Keycodes;
  readonly labelId: string;
  readonly value: number | null;
  readonly onChange: (value: number | null) => void;
}

export function KeyChooser({ keycodes, labelId, value, onChange }: KeyChooserProps): ReactNode {
  const { t } = useTranslation('builder');
  const [query, setQuery] = useState('');
  const nameOf = (key: number): string => {
    const { legend, code } = keycodes.describe(key);
    return legend.bottomLabel || !legend.label ? code : legend.label;
  };
  return (
    <>
      <Autocomplete
        autoHighlight
        sx={{ flex: 1 }}
        value={value}
        options={
          query.trim() ? keycodes.search(query, MAX_MATCHES).map((info) => info.value) : COMMON
        }
        filterOptions={(options) => options}
        getOptionLabel={nameOf}
        noOptionsText={t('keymap:noResults')}
        clearText={t('clear')}
        forcePopupIcon={false}
        slotProps={{ listbox: { sx: { maxHeight: LIST_HEIGHT_PX }, 'aria-labelledby': labelId } }}
        onInputChange={(_, typed, reason) => setQuery(reason === 'input' ? typed : '')}
        onChange={(_, key) => onChange(key)}
        renderOption={(item, key) => (
          <KeycodeOption {...item} key={key} meaning={keycodes.explain(keycodes.describe(key))}>
            <b style={{ flex: 'none' }}>{nameOf(key)}</b>
          </KeycodeOption>
        )}
        renderInput={(field) => (
          <TextField
            {...field}
            autoFocus
            size="small"
            placeholder={t('keyHint')}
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
