import OutlinedInput from '@mui/material/OutlinedInput';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EXAMPLE_SITE, parseSite } from '../../../protocol/formats/share/site';
import { changeSettings } from '../../settings/store';
import { Row } from '../../ui/Rows';
import { useTypedText } from '../../ui/use-typed-text';
import styles from './Share.module.css';
import { useShareSite } from './use-share-site';

export function SiteRow(): ReactNode {
  const { t } = useTranslation('share');
  const { text, setText, ...events } = useTypedText(t('site'), useShareSite(), (typed) =>
    changeSettings({ shareSite: typed.trim() && parseSite(typed) }),
  );
  return (
    <Row label={t('site')} hint={t('siteHint')}>
      {(labelId) => (
        <OutlinedInput
          size="small"
          className={styles.site}
          placeholder={EXAMPLE_SITE}
          value={text}
          inputProps={{ 'aria-labelledby': labelId, inputMode: 'url', spellCheck: false }}
          onChange={({ target }) => setText(target.value)}
          {...events}
        />
      )}
    </Row>
  );
}
