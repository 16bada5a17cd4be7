import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { call, run } from '../../connection/store';
import { Question } from '../../ui/Question';
import { attempt } from '../../ui/toasts';
import styles from './Actuation.module.css';
import { actuationNow, type MenuProps } from './menu';

export function Presets({ keyboard: { id: keyboard }, actuation }: MenuProps): ReactNode {
  const { t } = useTranslation('actuation');
  const [names, setNames] = useState<readonly string[]>();
  const [applied, setApplied] = useState<{ name: string; values: string }>();
  // The preset counts as applied only until the values change, as by an undo, a load or an edit in
  // another tab.
  const isApplied = applied?.values === JSON.stringify(actuation);
  const [nameToDelete, setNameToDelete] = useState<string>();
  const { register, handleSubmit, reset, setFocus } = useForm({ defaultValues: { name: '' } });
  const { ref, ...field } = register('name');
  const list = useCallback(
    () => attempt(async () => setNames((await call('actuation.presets', { keyboard })).names)),
    [keyboard],
  );
  useEffect(() => void list(), [list]);
  const save = handleSubmit(async ({ name }) => {
    if (await run('actuation.savePreset', { keyboard, name })) reset();
    await list();
  });
  async function apply(name: string): Promise<void> {
    const isDone = await run('actuation.applyPreset', { keyboard, name });
    setApplied(isDone ? { name, values: JSON.stringify(actuationNow(keyboard)) } : undefined);
  }
  async function remove(name: string): Promise<void> {
    await run('actuation.deletePreset', { keyboard, name });
    await list();
    setApplied(undefined);
    // The button that had the focus is gone.
    setFocus('name');
  }

  return (
    <div className={styles.stack}>
      <form className={styles.bar} onSubmit={(event) => void save(event)}>
        <OutlinedInput
          size="small"
          placeholder={t('preset.name')}
          inputRef={ref}
          inputProps={{ 'aria-label': t('preset.name'), ...field }}
        />
        <Button type="submit" variant="contained">
          {t('preset.save')}
        </Button>
        <span role="status">{isApplied && t('preset.applied', { name: applied.name })}</span>
      </form>
      {names?.length === 0 && <p className={styles.soft}>{t('preset.none')}</p>}
      {names?.map((name) => (
        <div key={name} role="group" aria-label={name} className={styles.preset}>
          <b>{name}</b>
          <Button size="small" onClick={() => void apply(name)}>
            {t('preset.apply')}
          </Button>
          <Button size="small" onClick={() => setNameToDelete(name)}>
            {t('preset.delete')}
          </Button>
        </div>
      ))}
      {nameToDelete !== undefined && (
        <Question
          text={t('preset.confirmDelete', { replace: { name: nameToDelete } })}
          action={t('preset.delete')}
          onConfirm={() => void remove(nameToDelete)}
          onClose={() => setNameToDelete(undefined)}
        />
      )}
    </div>
  );
}
