import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { withoutFiles } from '../../../protocol/contract/open-file';
import { selectedKeyboard, useConnection } from '../../connection/store';
import { KeyboardRow } from './KeyboardRow';
import styles from './Names.module.css';

/** Lists the keyboards, to find out which is which and to name them. */
export default function NamesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('keyboard-names');
  const keyboards = withoutFiles(useConnection(({ hub }) => hub?.keyboards));
  const [shownId] = useState(() => selectedKeyboard(useConnection.getState())?.id);
  const [pressedId, setPressedId] = useState<string>();
  // A row stays when its keyboard is unplugged, since that tells which one it was.
  const [seen, setSeen] = useState(keyboards);
  const added = keyboards.filter(({ id }) => !seen.some((each) => each.id === id));
  if (added.length > 0) setSeen([...seen, ...added]);
  const hasChoice = seen.length > 1;

  return (
    <Dialog open fullWidth maxWidth="sm" onClose={onClose}>
      <DialogTitle>{t('title')}</DialogTitle>
      <DialogContent>
        <p className={styles.hint}>{hasChoice ? t('howToFind') : t('whyName')}</p>
        <ul className={styles.list}>
          {seen.map((first) => {
            const keyboard = keyboards.find(({ id }) => id === first.id);
            return (
              <KeyboardRow
                key={first.id}
                keyboard={keyboard ?? first}
                all={seen.map((each) => keyboards.find(({ id }) => id === each.id) ?? each)}
                isUnplugged={!keyboard}
                isShown={first.id === shownId}
                isPressed={first.id === pressedId}
                onPress={hasChoice ? setPressedId : undefined}
              />
            );
          })}
        </ul>
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={onClose}>
          {t('common:close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
