import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import LightbulbIcon from 'lucide-react/icons/lightbulb';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { shownName } from '../../../protocol/contract/shown-name';
import type { KeyboardState } from '../../../protocol/contract/state';
import { whyNoMatrix } from '../../../protocol/features/matrix/support';
import { call, run, useConnection } from '../../connection/store';
import { Icon } from '../../ui/Icon';
import { attempt } from '../../ui/toasts';
import { useTypedText } from '../../ui/use-typed-text';
import { watchMatrix } from '../matrix/watch-matrix';
import styles from './Names.module.css';

interface KeyboardRowProps {
  readonly keyboard: KeyboardState;
  readonly all: readonly KeyboardState[];
  readonly isUnplugged: boolean;
  readonly isShown: boolean;
  readonly isPressed: boolean;
  /** Without it, the keyboard's keys are not watched. */
  readonly onPress?: (id: string) => void;
}

/** Whether the keyboard's keys are being watched for a press. */
function usePresses(keyboard: KeyboardState, onPress?: (id: string) => void): boolean {
  const client = useConnection((state) => state.client);
  const [hasEnded, setEnded] = useState(false);
  const { id } = keyboard;
  const canWatch =
    keyboard.status === 'ready' && !whyNoMatrix(keyboard) && keyboard.lock?.status !== 'locked';
  useEffect(() => {
    if (!client || !canWatch || !onPress) return undefined;
    setEnded(false);
    return watchMatrix(client, id, {
      changed(observations) {
        if (observations.some((each) => each.kind === 'down' && !each.isLate)) onPress(id);
      },
      ended: () => setEnded(true),
    });
  }, [client, id, canWatch, onPress]);
  return canWatch && !hasEnded;
}

/** The names of keyboards that this one may be. `labels` changes whenever those can. */
function useSpareNames(id: string, isWanted: boolean, labels: string): readonly string[] {
  const [names, setNames] = useState<readonly string[]>([]);
  useEffect(() => {
    let isCurrent = isWanted;
    const take = (found: readonly string[]): unknown => isCurrent && setNames(found);
    // The names only save some typing, so a failure, such as an unplugged keyboard, just shows none.
    if (isWanted) call('keyboards.spareNames', { keyboard: id }).then(take, () => take([]));
    return () => void (isCurrent = false);
  }, [id, isWanted, labels]);
  return isWanted ? names : [];
}

export function KeyboardRow(props: KeyboardRowProps): ReactNode {
  const { keyboard, all, isUnplugged, isShown, isPressed, onPress } = props;
  const { t } = useTranslation('keyboard-names');
  const { id, label } = keyboard;
  const ready = keyboard.status === 'ready' && !isUnplugged ? keyboard : undefined;
  const model = shownName({ ...keyboard, label: undefined }, all);
  const [hasLookalike, setLookalike] = useState(false);
  const [isBlinking, setBlinking] = useState(false);
  const isWatched = usePresses(keyboard, ready && onPress);
  const labels = JSON.stringify(all.map((each) => each.label));
  const spareNames = useSpareNames(id, Boolean(ready && label && !label.name), labels);
  const fieldLabel = t('nameOf', { replace: { name: model } });

  async function rename(name: string): Promise<void> {
    setLookalike((await call('keyboards.rename', { keyboard: id, name })).hasLookalike);
  }
  async function blink(): Promise<void> {
    if (isBlinking) return;
    setBlinking(true);
    await run('keyboards.blink', { keyboard: id });
    setBlinking(false);
  }
  const { text, setText, ...handlers } = useTypedText(fieldLabel, label?.name ?? '', rename);
  const pending = ready ? undefined : t(`devices:status.${keyboard.status}`);
  const activity = isBlinking ? t('blinking') : isPressed ? t('pressed') : undefined;

  return (
    <li data-pressed={isPressed && !isUnplugged}>
      <div className={styles.about}>
        <strong>{model}</strong>
        {isShown && <small>{t('shown')}</small>}
        <span role="status">{isUnplugged ? t('unplugged') : (pending ?? activity)}</span>
      </div>
      <TextField
        size="small"
        autoFocus={isShown}
        autoComplete="off"
        disabled={!ready}
        placeholder={t('example')}
        value={text}
        slotProps={{ htmlInput: { 'aria-label': fieldLabel, maxLength: 200, ...handlers } }}
        onChange={({ target }) => setText(target.value)}
      />
      {ready?.capabilities.blink && (
        <Button
          variant="outlined"
          startIcon={<Icon icon={LightbulbIcon} />}
          onClick={() => void blink()}
        >
          {t('blink')}
        </Button>
      )}
      {ready && onPress && !isWatched && <div className={styles.more}>{t('noPresses')}</div>}
      {hasLookalike && label?.name && <div className={styles.more}>{t('lookalike')}</div>}
      {spareNames.length > 0 && (
        <div className={styles.more}>
          {t('earlier')}
          {spareNames.map((name) => (
            <Button key={name} size="small" onClick={() => void attempt(() => rename(name))}>
              {name}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}
