import Dialog from '@mui/material/Dialog';
import DialogTitle from '@mui/material/DialogTitle';
import IconButton from '@mui/material/IconButton';
import XIcon from 'lucide-react/icons/x';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { Icon } from '../../ui/Icon';
import { KeyTools } from '../builder/KeyTools';
import type { Choice } from '../keymap/assign';
import { Palette } from '../keymap/Palette';
import styles from './Entries.module.css';
import { dropSecondClick } from '../../ui/second-click';

interface PaletteDialogProps {
  readonly keycodes: Keycodes;
  readonly title: string;
  readonly current?: number;
  readonly onPick: (value: number) => void;
  readonly onClose: () => void;
}

/** The keymap's palette with its search and tools, for choosing one keycode. */
export function PaletteDialog(props: PaletteDialogProps): ReactNode {
  const { keycodes, title, current, onClose } = props;
  const { t } = useTranslation('entries');
  const titleId = useId();

  function onPick(choice: Choice): void {
    onClose();
    if (typeof choice === 'number') props.onPick(choice);
    else void choice.then((value) => value !== undefined && props.onPick(value));
  }
  const whenSelected = (act: () => void): void => act();

  return (
    <Dialog
      open
      fullWidth
      maxWidth="md"
      aria-labelledby={titleId}
      onClose={onClose}
      onClickCapture={dropSecondClick}
      // React would hand the builder's submit on to the form that the field is in.
      onSubmit={(event) => event.stopPropagation()}
    >
      <div className={styles.paletteTitle}>
        <DialogTitle id={titleId}>{title}</DialogTitle>
        <IconButton aria-label={t('common:close')} onClick={onClose}>
          <Icon icon={XIcon} />
        </IconButton>
      </div>
      <div className={styles.palette}>
        <Palette
          autoFocus
          {...{ keycodes, current, whenSelected, onPick }}
          status={t('paletteHint')}
          tools={<KeyTools {...{ keycodes, current, whenSelected, onPick }} />}
        />
      </div>
    </Dialog>
  );
}
