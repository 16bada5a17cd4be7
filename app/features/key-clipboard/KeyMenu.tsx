import Divider from '@mui/material/Divider';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isDrawn, keyId } from '../../keyboard/model';
import { isMac } from '../../ui/platform';
import { attempt } from '../../ui/toasts';
import { selectKeys, useEditing } from '../../workbench/editing';
import { canSwap, clear, copy, nameOfClip, paste, selectedPlaces, swap } from './actions';
import styles from './KeyMenu.module.css';
import { placesOf } from './places';
import { isBaseLayer, samePlaces } from './plan';
import type { Scene } from './scene';
import { readClip } from './store';

type KeyMenuProps = Omit<Scene, 'layer' | 'selected'>;

/** A shortcut as the user's system writes it. */
function written(shortcut: string): string {
  if (!isMac()) return shortcut.replace('Control', 'Ctrl');
  return shortcut.replace('Control+Shift+', '⇧⌘').replace('Control+', '⌘').replace('Delete', '⌫');
}

/** The context menu of the selected keys. */
export default function KeyMenu(props: KeyMenuProps): ReactNode {
  const { t } = useTranslation('key-clipboard');
  const { keyboard, keys, menu, setMenu } = props;
  const { layer, selected } = useEditing();
  const scene = { ...props, layer, selected };
  const [first, second, third] = selectedPlaces(scene);
  const clip = readClip();
  const hasSamePlaces = clip && samePlaces(clip, keyboard, placesOf(keyboard, keys));

  const item = (text: string, shortcut: string, act?: (() => unknown) | false): ReactNode => (
    <MenuItem
      dense
      disabled={!act}
      aria-keyshortcuts={shortcut.replace('Control', isMac() ? 'Meta' : 'Control') || undefined}
      onClick={() => {
        setMenu(undefined);
        if (act) void attempt(act);
      }}
    >
      <span className={styles.text}>{text}</span>
      <kbd aria-hidden className={styles.shortcut}>
        {written(shortcut)}
      </kbd>
    </MenuItem>
  );

  return (
    <Menu
      open
      anchorReference="anchorPosition"
      anchorPosition={menu}
      transitionDuration={0}
      slotProps={{ list: { 'aria-label': t('menu.label') } }}
      onClose={() => setMenu(undefined)}
    >
      {item(t('menu.copy'), 'Control+C', first && (() => copy(scene)))}
      {item(t('menu.cut'), 'Control+X', first && (() => clear(scene, true)))}
      {item(
        clip ? t('menu.paste', { what: nameOfClip(clip, scene) }) : t('menu.pasteNothing'),
        'Control+V',
        clip && first && (() => paste(scene)),
      )}
      {item(t('menu.pasteInPlace'), 'Control+Shift+V', hasSamePlaces && (() => paste(scene, true)))}
      {item(
        t(isBaseLayer(keyboard, layer) ? 'menu.clearBase' : 'menu.clearUpper'),
        'Delete',
        first && (() => clear(scene)),
      )}
      <Divider />
      {item(
        t('menu.swap'),
        '',
        first && second && !third && canSwap(first, second) && (() => swap(scene, first, second)),
      )}
      {item(t('menu.selectAll'), 'Control+A', () => selectKeys(keys.filter(isDrawn).map(keyId)))}
    </Menu>
  );
}
