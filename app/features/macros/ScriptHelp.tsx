import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Macros.module.css';

const EXAMPLES = [
  ['{KC_ENT}', 'tap'],
  ['{KC_LCTL,KC_C}', 'chord'],
  ['{+KC_A}', 'down'],
  ['{-KC_A}', 'up'],
  ['{100}', 'delay'],
  ['\\{', 'brace'],
  ['?', 'search'],
] as const;

export function ScriptHelp({ hasDelays }: { hasDelays: boolean }): ReactNode {
  const { t } = useTranslation('macros');
  return (
    <ul className={styles.help} aria-label={t('syntax')}>
      {EXAMPLES.map(([example, kind]) => (
        <li key={kind}>
          <code>{example}</code>{' '}
          {kind === 'delay' && !hasDelays ? t('noDelays') : t(`kind.${kind}`)}
        </li>
      ))}
    </ul>
  );
}
