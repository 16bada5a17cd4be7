import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isLetter, KC_A } from '../../../protocol/keycodes';
import { keyId } from '../../keyboard/model';
import { keycodeOf } from '../../keycodes/use-keymap-face';
import { selectKeys } from '../../workbench/editing';
import styles from './Actuation.module.css';
import { type MenuProps, useBaseLayer } from './menu';

const [KC_D, KC_S, KC_W] = [0x07, 0x16, 0x1a];

/** Each tests a key's keycode on the base layer. */
type Groups = Readonly<Record<string, (keycode: number) => boolean>>;

const GROUPS: Groups = {
  all: () => true,
  wasd: (keycode) => [KC_W, KC_A, KC_S, KC_D].includes(keycode),
  letters: isLetter,
  none: () => false,
};

const PAIRS: Groups = {
  ad: (keycode) => [KC_A, KC_D].includes(keycode),
  ws: (keycode) => [KC_W, KC_S].includes(keycode),
  none: () => false,
};

/** The groups of keys that one click selects. */
export function KeyGroups(props: MenuProps & { readonly arePairs: boolean }): ReactNode {
  const { t } = useTranslation('actuation');
  const { keyboard, switches, keys, arePairs } = props;
  const layer = useBaseLayer(keyboard);
  return (
    <div className={styles.groups}>
      {Object.entries(arePairs ? PAIRS : GROUPS).map(([group, has]) => (
        <Button
          key={group}
          size="small"
          sx={{ minWidth: 0, px: 0.75 }}
          onClick={() =>
            selectKeys(
              switches.filter((key) => has(keycodeOf(keyboard, layer, key) ?? 0)).map(keyId),
            )
          }
        >
          {t(`group.${group}`)}
        </Button>
      ))}
      <span className={styles.soft}>{t('selected', { keys: keys.length })}</span>
    </div>
  );
}
