import { type ReactNode, useEffect, useRef } from 'react';
import { useController, useForm } from 'react-hook-form';
import { showToast } from '../ui/toasts';
import { useUnmount } from '../ui/use-unmount';
import { KeycodeInput, readKeycode } from './KeycodeInput';
import type { Keycodes } from './use-keycodes';

interface KeycodeFieldProps {
  readonly keycodes: Keycodes;
  readonly labelId: string;
  /** Undefined until it is read from the keyboard. */
  readonly value: number | undefined;
  /** The keycode that the disabled field shows until `value` is read. */
  readonly unread?: number;
  readonly width?: number | string;
  /** Resolves to whether the keyboard took it. */
  readonly onChange: (value: number) => Promise<boolean>;
}

/** Edits one keycode in place. Enter, a suggestion or leaving the field sends it, if it is valid. */
export function KeycodeField(props: KeycodeFieldProps): ReactNode {
  const { keycodes, labelId, value, width = 320, onChange } = props;
  const shown = value ?? props.unread;
  const saved = shown === undefined ? '' : keycodes.describe(shown).code;
  const { control, handleSubmit, reset } = useForm({ defaultValues: { text: saved } });
  const { field, fieldState } = useController({
    control,
    name: 'text',
    rules: { validate: (text) => readKeycode(keycodes, text).problem === undefined },
  });
  const sending = useRef<number>();
  useEffect(() => reset({ text: saved }), [reset, saved]);

  const submit = handleSubmit(async ({ text }) => {
    const wanted = readKeycode(keycodes, text).value;
    if (wanted === undefined || wanted === sending.current) return;
    if (wanted === value) return reset({ text: saved });
    sending.current = wanted;
    if (!(await onChange(wanted))) reset({ text: saved });
    sending.current = undefined;
  });

  // Choosing another key unmounts the field. Its text is then sent, or its error is shown in a
  // toast.
  useUnmount(() => {
    if (field.value === saved) return;
    const { value: wanted, problem } = readKeycode(keycodes, field.value);
    if (problem) showToast({ severity: 'error', problem });
    else if (wanted !== value && wanted !== sending.current) void onChange(wanted);
  });

  return (
    <form style={{ width }} onSubmit={(event) => void submit(event)}>
      <KeycodeInput
        keycodes={keycodes}
        labelId={labelId}
        text={field.value}
        showsProblem={fieldState.invalid}
        disabled={value === undefined}
        isSaved={field.value === saved}
        onText={field.onChange}
        onSuggestion={() => void submit()}
        onBlur={() => void submit()}
      />
    </form>
  );
}
