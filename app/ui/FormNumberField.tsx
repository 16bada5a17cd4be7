import TextField from '@mui/material/TextField';
import { type ReactNode, useState } from 'react';
import {
  type Control,
  type FieldPathByValue,
  type FieldValues,
  useController,
} from 'react-hook-form';
import { useProblemText } from '../i18n/use-problem-text';
import { type NumberRange, readNumber } from './read-number';

interface FormNumberFieldProps<Fields extends FieldValues> extends NumberRange {
  readonly control: Control<Fields>;
  readonly name: FieldPathByValue<Fields, number>;
  /** Its own label, or the id of one beside it. */
  readonly label?: string;
  readonly labelId?: string;
  readonly autoFocus?: boolean;
  /** Whether the form needs this field, given its other values; by default it does. */
  readonly isNeeded?: (fields: Fields) => boolean;
}

/** A number in a form that has its own button. Text that is refused stays, with the cause below. */
export function FormNumberField<Fields extends FieldValues>(
  props: FormNumberFieldProps<Fields>,
): ReactNode {
  const { control, name, label, labelId, autoFocus, isNeeded } = props;
  const problemText = useProblemText();
  const validate = (value: number, fields: Fields): boolean =>
    isNeeded?.(fields) === false || readNumber(String(value), props).problem === undefined;
  const { field, fieldState } = useController({ control, name, rules: { validate } });
  const [text, setText] = useState(Number.isNaN(field.value) ? '' : String(field.value));
  const problem = fieldState.invalid ? readNumber(text, props).problem : undefined;
  return (
    <TextField
      {...{ label, autoFocus }}
      value={text}
      inputRef={field.ref}
      autoComplete="off"
      error={problem !== undefined}
      helperText={problem ? problemText(problem) : label && ' '}
      slotProps={{
        htmlInput: {
          inputMode: props.decimals ? 'decimal' : 'numeric',
          'aria-labelledby': labelId,
        },
      }}
      onChange={({ target }) => {
        setText(target.value);
        field.onChange(readNumber(target.value, props).value ?? NaN);
      }}
    />
  );
}
