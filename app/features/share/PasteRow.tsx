import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { dataIn } from '../../../protocol/formats/share/address';
import { Row } from '../../ui/Rows';
import styles from './Share.module.css';

interface Pasted {
  readonly fileName: string;
  readonly text: string;
}

interface PasteRowProps {
  /** `read` throws where the text is no whole link. */
  readonly onLink: (read: () => Pasted) => void;
}

export function PasteRow({ onLink }: PasteRowProps): ReactNode {
  const { t } = useTranslation('share');
  const [text, setText] = useState('');

  function submit(event: FormEvent): void {
    event.preventDefault();
    onLink(() => {
      // Other text would be taken for a file, and refused as bad JSON.
      dataIn(text);
      return { fileName: t('name'), text };
    });
  }

  return (
    <Row label={t('pasteRow')} hint={t('pasteHint')}>
      {(labelId) => (
        <form className={styles.paste} onSubmit={submit}>
          <OutlinedInput
            size="small"
            className={styles.field}
            placeholder={t('pastePlaceholder')}
            autoComplete="off"
            value={text}
            inputProps={{ 'aria-labelledby': labelId, spellCheck: false }}
            onChange={({ target }) => setText(target.value)}
          />
          <Button type="submit" variant="outlined" disabled={text.trim() === ''}>
            {t('preview')}
          </Button>
        </form>
      )}
    </Row>
  );
}
