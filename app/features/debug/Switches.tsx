import Alert from '@mui/material/Alert';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Key } from '../../../protocol/definitions/types';
import type { Observation } from '../../../protocol/diagnosis/tally';
import type { Problem } from '../../../protocol/problem';
import { ensureUnlocked, useConnection } from '../../connection/store';
import { KeyboardView } from '../../keyboard/KeyboardView';
import { type KeyFace, keyId } from '../../keyboard/model';
import { HELD_COLOR } from '../../keyboard/themes';
import { useKeys } from '../../keyboard/use-keys';
import { Toggle } from '../../ui/controls';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Row, Rows } from '../../ui/Rows';
import { positionFace } from '../definitions/position-face';
import { watchMatrix } from '../matrix/watch-matrix';
import styles from './Debug.module.css';
import { withObservations } from './held-keys';

const MAX_EDGES = 24;

type Edge = Extract<Observation, { atMs: number }>;

interface Seen {
  readonly held: ReadonlySet<string>;
  /** Newest first. */
  readonly edges: readonly Edge[];
}

interface Switches extends Seen {
  readonly isOn: boolean;
  readonly problem?: Problem;
  setOn(isOn: boolean): void;
}

const NOTHING_SEEN: Seen = { held: new Set(), edges: [] };

/** The raw switch matrix of a keyboard, while the user asks for it. */
export function useSwitches(keyboard: ReadyKeyboard | undefined): Switches {
  const client = useConnection((state) => state.client);
  const [polledId, setPolledId] = useState<string>();
  const [seen, setSeen] = useState(NOTHING_SEEN);
  const [problem, setProblem] = useState<Problem>();
  if (polledId !== undefined && polledId !== keyboard?.id) setPolledId(undefined);

  useEffect(() => {
    if (!client || polledId === undefined) return;
    const stop = watchMatrix(client, polledId, {
      changed(observations) {
        const newest = observations.filter((each) => each.kind !== 'lost').reverse();
        setSeen(({ held, edges }) => ({
          held: withObservations(held, observations),
          edges: [...newest, ...edges].slice(0, MAX_EDGES),
        }));
      },
      ended: (why) => (setProblem(why), setPolledId(undefined)),
    });
    return () => (stop(), setSeen(NOTHING_SEEN));
  }, [client, polledId]);

  function setOn(isOn: boolean): void {
    const set = (): void => {
      setProblem(undefined);
      setPolledId(isOn ? keyboard?.id : undefined);
    };
    if (!isOn || keyboard?.lock?.status !== 'locked') return set();
    void ensureUnlocked(keyboard).then((isUnlocked) => isUnlocked && set());
  }
  return { ...seen, isOn: polledId !== undefined, problem, setOn };
}

export function SwitchPicture(props: { keyboard: ReadyKeyboard; switches: Switches }): ReactNode {
  const { keyboard, switches } = props;
  const { t } = useTranslation('design');
  const face = (key: Key): KeyFace => {
    const pressed = switches.held.has(keyId(key));
    return { ...positionFace(key, t), pressed, color: pressed ? HELD_COLOR : undefined };
  };
  const label = t('picture', { name: keyboard.name });
  return <KeyboardView keys={useKeys(keyboard)} label={label} face={face} />;
}

export function SwitchControls(props: { keyboard?: ReadyKeyboard; switches: Switches }): ReactNode {
  const { t } = useTranslation('debug');
  const { isOn, setOn, problem, edges } = props.switches;
  return (
    <Rows>
      {!props.keyboard && <Alert severity="info">{t('needsKeyboard')}</Alert>}
      {problem && <ProblemAlert problem={problem} />}
      <Row label={t('keys.read')} hint={t('keys.hint')}>
        {(labelId) => (
          <Toggle labelId={labelId} value={isOn} disabled={!props.keyboard} onChange={setOn} />
        )}
      </Row>
      <div role="log" aria-label={t('keys.log')} className={styles.chips}>
        {edges.map(({ kind, signal, atMs }, at) => (
          <code key={`${signal}/${kind}/${atMs}`}>
            {t(`keys.${kind}`, { signal })}{' '}
            <small>+{Math.round(atMs - (edges[at + 1]?.atMs ?? atMs))} ms</small>
          </code>
        ))}
      </div>
    </Rows>
  );
}
