import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import Switch from '@mui/material/Switch';
import type { ReactNode } from 'react';

interface ControlProps<Value> {
  readonly labelId: string;
  readonly value: Value;
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

export function Toggle({ labelId, value, disabled, onChange }: ControlProps<boolean>): ReactNode {
  return (
    <Switch
      checked={value}
      disabled={disabled}
      onChange={(_, checked) => onChange(checked)}
      slotProps={{ input: { role: 'switch', 'aria-labelledby': labelId } }}
    />
  );
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
}

/** The system's own list, which every keyboard, screen reader and touch screen knows. */
export function Dropdown<Value>({
  labelId,
  value,
  choices,
  otherLabel = String(value),
  width = 240,
  disabled,
  onChange,
}: ControlProps<Value> & {
  width?: number | string;
  choices: readonly Choice<Value>[];
  /** Names a value that is none of the choices. */
  otherLabel?: string;
}): ReactNode {
  const chosen = choices.findIndex((choice) => choice.value === value);
  return (
    <NativeSelect
      value={chosen}
      disabled={disabled}
      input={<OutlinedInput size="small" sx={{ width }} />}
      inputProps={{ 'aria-labelledby': labelId }}
      onChange={({ target }) => {
        const choice = choices[Number(target.value)];
        if (choice) onChange(choice.value);
      }}
    >
      {chosen < 0 && <option value={chosen}>{otherLabel}</option>}
      {choices.map(({ label }, at) => (
        <option key={at} value={at}>
          {label}
        </option>
      ))}
    </NativeSelect>
  );
}
