import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import LinkIcon from 'lucide-react/icons/link';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_PORT } from '../../../protocol/contract/site';
import type { ShareLink } from '../../../protocol/layout/share/to-link';
import { type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { watchContents } from '../../connection/watch-contents';
import { useProblemText } from '../../i18n/use-problem-text';
import { useSite } from '../../settings/site';
import { copyText } from '../../ui/copy-text';
import { Icon } from '../../ui/Icon';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Row } from '../../ui/Rows';
import type { PaneProps } from '../../workbench/pane';
import styles from './Share.module.css';
import { useShareSite } from './use-share-site';

type State =
  | { readonly status: 'idle' | 'busy' }
  | { readonly status: 'failed'; readonly problem: Problem }
  | ({
      readonly status: 'made';
      readonly isCopied: boolean;
      readonly isCurrent: () => boolean;
    } & ShareLink);

export function ShareRow({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('share');
  const problemText = useProblemText();
  const chosenSite = useShareSite();
  const site = chosenSite || location.origin;
  // A daemon without its USB driver serves a hosted page, at its usual local address.
  const isHosted = useSite().mode === 'hosted' && location.host !== `127.0.0.1:${DEFAULT_PORT}`;
  const [state, setState] = useState<State>({ status: 'idle' });
  if (state.status === 'made' && !(state.isCurrent() && state.link.startsWith(`${site}/`))) {
    setState({ status: 'idle' });
  }
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => void result.current?.scrollIntoView({ block: 'nearest' }), [state]);

  async function share(): Promise<void> {
    if (state.status === 'busy') return;
    setState({ status: 'busy' });
    try {
      const { toLink } = await import('../../../protocol/layout/share/to-link');
      const made = toLink(
        site,
        await call('layout.save', { keyboard: keyboard.id, macros: false }),
      );
      const isCurrent = watchContents(keyboard.id);
      setState({ status: 'made', ...made, isCurrent, isCopied: await copyText(made.link) });
    } catch (error) {
      setState({ status: 'failed', problem: toProblem(error) });
    }
  }

  return (
    <>
      <Row label={t('shareRow')} hint={t('shareHint')}>
        {() => (
          <Button
            variant="outlined"
            startIcon={<Icon icon={LinkIcon} />}
            aria-busy={state.status === 'busy'}
            onClick={() => void share()}
          >
            {t('copy')}
          </Button>
        )}
      </Row>
      {state.status === 'failed' && <ProblemAlert ref={result} problem={state.problem} />}
      {state.status === 'made' && (
        <div ref={result} className={styles.made}>
          <Alert severity={state.isCopied ? 'success' : 'info'}>
            {state.isCopied ? t('copied') : t('copyByHand')}
          </Alert>
          <OutlinedInput
            readOnly
            size="small"
            value={state.link}
            inputProps={{ 'aria-label': t('yourLink') }}
            onFocus={({ target }) => target.select()}
          />
          {!chosenSite && !isHosted && <p>{t('needsKeywright')}</p>}
          {state.warnings.length > 0 && (
            <ul>
              {state.warnings.map((warning) => (
                <li key={warning.message}>{problemText(warning)}</li>
              ))}
            </ul>
          )}
        </div>
      )}
    </>
  );
}
