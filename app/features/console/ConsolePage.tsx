import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { Link } from '@remix-run/react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeyboardIdentity } from '../../../protocol/contract/state';
import { useConnection, useSelectedKeyboard } from '../../connection/store';
import { copyText } from '../../ui/copy-text';
import { Message } from '../../ui/Message';
import { showToast } from '../../ui/toasts';
import styles from './Console.module.css';
import { ConsoleProblem } from './ConsoleProblem';
import { MAX_LINES, useConsole } from './use-console';

/** Within this distance of the end, the text follows new lines. */
const FOLLOW_PX = 24;

export function ConsolePage(): ReactNode {
  const { t } = useTranslation('console');
  const selected = useSelectedKeyboard();
  // The selection moves to another keyboard at an unplug, and the console must wait for its own.
  const [watched, setWatched] = useState<KeyboardIdentity>();
  if (!watched && selected) setWatched(selected);
  if (!watched) {
    return (
      <Message title={t('title')}>
        <p>{t('needsKeyboard')}</p>
        <Button component={Link} to="/" variant="contained">
          {t('shell:configure')}
        </Button>
      </Message>
    );
  }
  return (
    <div className={styles.page}>
      <div className={styles.header}>
        <h1>{t('title')}</h1>
        <KeyboardChoice watched={watched} onChange={setWatched} />
      </div>
      <p className={styles.note}>{t('about')}</p>
      <Console key={watched.id} keyboard={watched} />
    </div>
  );
}

interface KeyboardChoiceProps {
  readonly watched: KeyboardIdentity;
  onChange(keyboard: KeyboardIdentity | undefined): void;
}

function KeyboardChoice({ watched, onChange }: KeyboardChoiceProps): ReactNode {
  const { t } = useTranslation('console');
  const plugged = useConnection(({ hub }) => hub?.keyboards);
  const keyboards = new Map<string, KeyboardIdentity>(Object.entries(plugged ?? {}));
  if (!keyboards.has(watched.id)) keyboards.set(watched.id, watched);
  if (keyboards.size < 2) return null;
  return (
    <TextField
      select
      size="small"
      label={t('keyboard')}
      value={watched.id}
      onChange={({ target }) => onChange(keyboards.get(target.value))}
      slotProps={{ select: { native: true } }}
    >
      {[...keyboards].map(([id, { name }]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </TextField>
  );
}

function Console({ keyboard }: { keyboard: KeyboardIdentity }): ReactNode {
  const { t } = useTranslation('console');
  const [isPaused, setPaused] = useState(false);
  const { state, lines, unfinished, isCut, clear } = useConsole(keyboard.id, isPaused);
  const text = [...lines, ...(unfinished ? [unfinished] : [])].join('\n');
  const status = isPaused ? 'paused' : (state?.status ?? 'opening');
  const output = useRef<HTMLPreElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) output.current?.scrollTo({ top: output.current.scrollHeight });
  }, [text]);

  async function copy(): Promise<void> {
    if (await copyText(text, output.current)) showToast({ severity: 'success', text: t('copied') });
    else showToast({ severity: 'warning', text: t('settings:diagnostics.copyRefused') });
  }

  return (
    <>
      <div className={styles.header}>
        <p role="status" className={styles.status} data-status={status}>
          {t(`status.${status}`, { name: keyboard.name })}
        </p>
        <Button onClick={() => void copy()} disabled={text === ''}>
          {t('copy')}
        </Button>
        <Button onClick={clear}>{t('clear')}</Button>
        <Button variant="outlined" onClick={() => setPaused(!isPaused)}>
          {t(isPaused ? 'resume' : 'pause')}
        </Button>
      </div>
      {state?.status === 'unavailable' && (
        <ConsoleProblem problem={state.problem} keyboard={keyboard} />
      )}
      {/* A screen reader would otherwise speak each key press, and never catch up. */}
      <pre
        ref={output}
        role="log"
        aria-live="off"
        aria-label={t('output')}
        tabIndex={0}
        className={styles.output}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        }}
      >
        {isCut && <span className={styles.hint}>{t('cut', { most: MAX_LINES })}</span>}
        {text || (status === 'listening' && <span className={styles.hint}>{t('empty')}</span>)}
      </pre>
    </>
  );
}
