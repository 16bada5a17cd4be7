import CircularProgress from '@mui/material/CircularProgress';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PendingKeyboard } from '../../../protocol/contract/state';
import { call } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { ProblemAlert } from '../../ui/ProblemAlert';
import DefinitionDrop from './DefinitionDrop';
import styles from './Finding.module.css';
import { Offers } from './Offers';
import { useCall } from './use-call';

/** Leads the owner of a keyboard that has no definition to one. */
export default function FindDefinition({ keyboard }: { keyboard: PendingKeyboard }): ReactNode {
  const { t } = useTranslation('finding');
  const problemText = useProblemText();
  const { id, name, problem } = keyboard;
  const { value: search, problem: failure } = useCall(`${id} ${name} ${problem?.code}`, () =>
    call('definitions.search', { keyboard: id, isThorough: true }),
  );
  const { passedOver = [], qmk = [], sites = [] } = search ?? {};
  const hasOffers = passedOver.length + qmk.length > 0;
  return (
    <>
      <p>{t('intro')}</p>
      {problem && problem.code !== 'needs-definition' && (
        <ProblemAlert severity="warning" problem={problem} sx={{ textAlign: 'left' }} />
      )}
      <div className={`${styles.steps} ${styles.page}`}>
        {hasOffers && (
          <section aria-labelledby="offers-title" className={styles.offers}>
            <h2 id="offers-title">{t('offers')}</h2>
            <Offers keyboard={keyboard} candidates={passedOver} qmk={qmk} />
          </section>
        )}
        <section aria-labelledby="file-title">
          <h2 id="file-title">{hasOffers ? t('orGetFile') : t('getFile')}</h2>
          <p>{t('fileHint')}</p>
          {sites.length > 0 && (
            <p className={styles.sites}>
              {t('sites')}
              {sites.map(({ maker, url }) => (
                <a key={url} href={url} target="_blank" rel="noreferrer">
                  {maker}
                </a>
              ))}
            </p>
          )}
          <DefinitionDrop keyboardId={id} />
        </section>
        <section aria-labelledby="tried-title">
          <h2 id="tried-title">{t('tried')}</h2>
          {failure && <ProblemAlert problem={failure} />}
          {!search && !failure && <CircularProgress size={20} aria-label={t('common:loading')} />}
          {search && (
            <ul>
              {search.tried.map((outcome, at) => (
                <li key={at}>{problemText(outcome)}</li>
              ))}
            </ul>
          )}
        </section>
      </div>
    </>
  );
}
