import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { call, run } from '../../connection/store';
import { attempt } from '../../ui/toasts';
import type { PaneProps } from '../configure/pane';
import styles from './Actuation.module.css';

export function Presets({ keyboard: { id: keyboard } }: PaneProps): ReactNode {
  const { t } = useTranslation('actuation');
  const [names, setNames] = useState<readonly string[]>();
  const [applied, setApplied] = useState<string>();
  const { register, handleSubmit, reset } = useForm({ defaultValues: { name: '' } });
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
    setApplied((await run('actuation.applyPreset', { keyboard, name })) ? name : undefined);
  }

  return (
    <div className={styles.stack}>
      <form className={styles.bar} onSubmit={(event) => void save(event)}>
        <OutlinedInput
          size="small"
          placeholder={t('preset.name')}
          inputProps={{ 'aria-label': t('preset.name'), ...register('name') }}
        />
        <Button type="submit" variant="contained">
          {t('preset.save')}
        </Button>
        <span role="status">{applied && t('preset.applied', { name: applied })}</span>
      </form>
      {names?.length === 0 && <p className={styles.soft}>{t('preset.none')}</p>}
      {names?.map((name) => (
        <div key={name} role="group" aria-label={name} className={styles.preset}>
          <b>{name}</b>
          <Button size="small" onClick={() => void apply(name)}>
            {t('preset.apply')}
          </Button>
          <Button
            size="small"
            onClick={() => void run('actuation.deletePreset', { keyboard, name }).then(list)}
          >
            {t('preset.delete')}
          </Button>
        </div>
      ))}
    </div>
  );
}
