import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '../../connection/store';
import styles from './Actuation.module.css';
import { Flag } from './controls';
import { type MenuProps, roleOf, targetOf } from './menu';

export function ToggleMenu(props: MenuProps): ReactNode {
  const { t } = useTranslation('actuation');
  const kinds = props.keys.map((key) => roleOf(props, key)?.kind);
  const replaced = kinds.filter((kind) => kind === 'dks' || kind === 'gamepad').length;
  return (
    <div className={styles.lines}>
      <p>{t('toggle.about')}</p>
      <Flag
        label={t('toggle.flag')}
        values={kinds.map((kind) => kind === 'toggle')}
        onChange={(enabled) => run('actuation.setToggle', { ...targetOf(props), enabled })}
      />
      <p role="status" className={styles.soft}>
        {kinds.length === 0 && t('choose')}
        {replaced > 0 && t('toggle.replaces', { keys: replaced })}
      </p>
    </div>
  );
}
