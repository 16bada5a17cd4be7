import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import IconButton from '@mui/material/IconButton';
import TextField from '@mui/material/TextField';
import Tooltip from '@mui/material/Tooltip';
import DownloadIcon from 'lucide-react/icons/download';
import FolderOpenIcon from 'lucide-react/icons/folder-open';
import StarIcon from 'lucide-react/icons/star';
import TrashIcon from 'lucide-react/icons/trash-2';
import type { LucideIcon } from 'lucide-react/types';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProfileEntry } from '../../../protocol/features/backups/history/stored-profiles';
import { openInEditor } from '../../connection/open-in-editor';
import { call, run } from '../../connection/store';
import { Icon } from '../../ui/Icon';
import { Question } from '../../ui/Question';
import { onFirstClick } from '../../ui/second-click';
import { attempt } from '../../ui/toasts';
import { useTimeText } from '../../ui/use-time-text';
import { useTypedText } from '../../ui/use-typed-text';
import type { PaneProps } from '../../workbench/pane';
import { saveFile } from '../backups/save-file';
import { useDoneToast } from '../backups/use-done-toast';
import styles from './Profiles.module.css';

interface ManageProps extends PaneProps {
  readonly all: readonly ProfileEntry[];
  readonly onClose: () => void;
}

interface RowProps {
  readonly entry: ProfileEntry;
  readonly onDelete: () => void;
}

function Row({ entry, onDelete }: RowProps): ReactNode {
  const { t } = useTranslation('profiles');
  const tellDone = useDoneToast();
  const timeText = useTimeText();
  const { id: profile, name, markedAt } = entry;
  const { text, setText, onBlur, onKeyDown } = useTypedText(
    t('name'),
    name,
    (typed) => typed === name || run('profiles.rename', { profile, name: typed }),
  );

  async function save(): Promise<void> {
    const { fileName, text, warnings } = await call('profiles.export', { profile });
    const file = await saveFile(fileName, text);
    if (file) tellDone(t('saving:saved', { replace: { file } }), warnings);
  }

  async function open(): Promise<void> {
    const { fileName, text } = await call('profiles.export', { profile });
    await openInEditor(fileName, text);
  }

  const button = (
    icon: LucideIcon,
    label: string,
    act: () => unknown,
    isOn?: boolean,
  ): ReactNode => (
    <Tooltip title={label} disableInteractive>
      <IconButton aria-pressed={isOn} onClick={onFirstClick(() => attempt(act))}>
        <Icon icon={icon} />
      </IconButton>
    </Tooltip>
  );
  const mark = (): unknown => call('profiles.mark', { profile, isMyLayout: !markedAt });
  const about = [entry.keyboardName, timeText(entry.savedAt), ...(markedAt ? [t('myLayout')] : [])];

  return (
    <li aria-label={name}>
      <TextField
        {...{ onBlur, onKeyDown }}
        fullWidth
        size="small"
        value={text}
        helperText={about.join(' · ')}
        onChange={({ target }) => setText(target.value)}
        slotProps={{ htmlInput: { maxLength: 200, 'aria-label': t('name') } }}
      />
      {button(StarIcon, t('myLayout'), mark, markedAt !== undefined)}
      {button(FolderOpenIcon, t('editor:openCopy'), open)}
      {button(DownloadIcon, t('export'), save)}
      {button(TrashIcon, t('delete'), onDelete)}
    </li>
  );
}

/** Every profile, this keyboard's first. */
export function ManageDialog({ keyboard, all, onClose }: ManageProps): ReactNode {
  const { t } = useTranslation('profiles');
  const [deleting, setDeleting] = useState<ProfileEntry>();
  const isOther = ({ model }: ProfileEntry): number => Number(model !== keyboard.model);
  // A row that is renamed stays in its place, under the pointer.
  const [order] = useState(() =>
    all.toSorted((a, b) => isOther(a) - isOther(b)).map(({ id }) => id),
  );
  const rows = all.toSorted((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
  return (
    <Dialog open fullWidth maxWidth="sm" onClose={onClose}>
      <DialogTitle>{t('title')}</DialogTitle>
      <DialogContent>
        <p className={styles.intro}>{rows[0] ? t('myLayoutHint') : t('none')}</p>
        <ul className={styles.list}>
          {rows.map((entry) => (
            <Row key={entry.id} entry={entry} onDelete={() => setDeleting(entry)} />
          ))}
        </ul>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('common:close')}</Button>
      </DialogActions>
      {deleting && (
        <Question
          text={t('deleteQuestion', { replace: { name: deleting.name } })}
          detail={t('deleteDetail')}
          action={t('delete')}
          onConfirm={() => void run('profiles.delete', { profile: deleting.id })}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Dialog>
  );
}
