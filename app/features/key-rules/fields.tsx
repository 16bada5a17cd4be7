import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import {
  bothSides,
  LEFT_MODS,
  MODIFIER_NAMES,
  RIGHT_MODS,
} from '../../../protocol/layout/key-rules';
import styles from './KeyRules.module.css';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function Group({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.group}>
      <span id={id}>{label}</span>
      <div>{children}</div>
    </div>
  );
}

/** A button for each modifier, which stands for its keys among `sides`. */
function ModifierButtons({
  value,
  sides,
  label,
  onChange,
}: Omit<FieldProps<number>, 'label'> & { sides: number; label?: string }): ReactNode {
  return (
    <ToggleButtonGroup size="small" color="primary" aria-label={label}>
      {MODIFIER_NAMES.map((name, position) => {
        const bits = bothSides(position) & sides;
        return (
          <ToggleButton
            key={name}
            value={name}
            selected={(value & bits) !== 0}
            sx={{ px: 1.25 }}
            onClick={() => onChange(value & bits ? value & ~bits : value | bits)}
          >
            {name}
          </ToggleButton>
        );
      })}
    </ToggleButtonGroup>
  );
}

/** A modifier mask in which a modifier means either of its keys. */
export function ModifiersField({ label, ...mask }: FieldProps<number>): ReactNode {
  return (
    <Group label={label}>
      <ModifierButtons {...mask} sides={LEFT_MODS | RIGHT_MODS} />
    </Group>
  );
}

/** A modifier mask with all its eight keys. */
export function SidesField({ label, ...mask }: FieldProps<number>): ReactNode {
  const { t } = useTranslation('key-rules');
  return (
    <Group label={label}>
      {Object.entries({ left: LEFT_MODS, right: RIGHT_MODS }).map(([side, sides]) => (
        <div key={side} className={styles.side}>
          <span aria-hidden>{t(`side.${side}`)}</span>
          <ModifierButtons {...mask} sides={sides} label={t(`side.${side}`)} />
        </div>
      ))}
    </Group>
  );
}

export function LayersField({
  label,
  value,
  choices,
  names,
  onChange,
}: FieldProps<number[]> & {
  choices: readonly number[];
  names?: readonly (string | undefined)[];
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Group label={label}>
      <ToggleButtonGroup
        size="small"
        color="primary"
        sx={{ flexWrap: 'wrap' }}
        value={value}
        onChange={(_, layers: number[]) => onChange(layers)}
      >
        {choices.map((layer) => (
          <ToggleButton
            key={layer}
            value={layer}
            aria-label={names?.[layer] ?? t('keymap:layerNumber', { layer })}
            sx={{ minWidth: 34, textTransform: 'none' }}
          >
            {names?.[layer] ?? layer}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </Group>
  );
}

export function OptionField({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <FormControlLabel
      label={label}
      sx={{ display: 'flex', mr: 0 }}
      slotProps={{ typography: { variant: 'body2' } }}
      control={<Checkbox size="small" checked={value} onChange={(_, isOn) => onChange(isOn)} />}
    />
  );
}
