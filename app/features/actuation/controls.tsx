import Checkbox from '@mui/material/Checkbox';
import Slider from '@mui/material/Slider';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FULL_TRAVEL_MM, type Mm } from '../../../protocol/features/actuation/model';
import styles from './Actuation.module.css';

const DEBOUNCE_MS = 100;

interface ControlProps<Value> {
  readonly label: string;
  /** One for each selected key. */
  readonly values: readonly Value[];
  readonly onChange: (value: Value) => Promise<unknown>;
}

const shared = <Value,>(values: readonly Value[]): Value | undefined =>
  new Set(values).size === 1 ? values[0] : undefined;

/** Enter or leaving the field sends it. The hub names what is wrong with a value. */
export function TravelField({ label, values, onChange }: ControlProps<Mm>): ReactNode {
  const { t } = useTranslation('actuation');
  const saved = shared(values)?.toFixed(2) ?? '';
  const { register, handleSubmit, reset } = useForm({ defaultValues: { text: saved } });
  const [answers, setAnswers] = useState(0);
  useEffect(() => reset({ text: saved }), [reset, saved, answers]);
  const submit = handleSubmit(async ({ text }) => {
    if (text === saved) return;
    if (text !== '') await onChange(Number(text));
    setAnswers((count) => count + 1);
  });
  return (
    <form noValidate className={styles.field} onSubmit={(event) => void submit(event)}>
      <input
        type="number"
        step={0.01}
        aria-label={`${label} (mm)`}
        disabled={values.length === 0}
        placeholder={values.length > 0 ? t('mixed') : ''}
        {...register('text', { onBlur: () => void submit() })}
      />
      mm
    </form>
  );
}

export function TravelRow({ label, values, onChange }: ControlProps<Mm>): ReactNode {
  const [draft, setDraft] = useState<Mm>();
  const timer = useRef<ReturnType<typeof setTimeout>>();
  function slide(value: Mm): void {
    setDraft(value);
    clearTimeout(timer.current);
    // The timer outlives the row, so a last movement still reaches the keys that it was made for.
    timer.current = setTimeout(() => {
      void onChange(value).then(() => setDraft((now) => (now === value ? undefined : now)));
    }, DEBOUNCE_MS);
  }
  return (
    <div className={styles.travel}>
      <span>{label}</span>
      <Slider
        size="small"
        aria-label={label}
        max={FULL_TRAVEL_MM}
        step={0.05}
        shiftStep={0.5}
        disabled={values.length === 0}
        value={draft ?? values[0] ?? 0}
        onChange={(_, value) => slide(value)}
      />
      <TravelField
        label={label}
        values={draft === undefined ? values : [draft]}
        onChange={onChange}
      />
    </div>
  );
}

export function Flag({ label, values, onChange }: ControlProps<boolean>): ReactNode {
  const { t } = useTranslation('actuation');
  const isMixed = new Set(values).size > 1;
  return (
    <label>
      <Checkbox
        size="small"
        disabled={values.length === 0}
        checked={shared(values) ?? false}
        onChange={(_, checked) => void onChange(checked)}
      />
      {label} {isMixed && <i className={styles.soft}>{t('mixed')}</i>}
    </label>
  );
}
