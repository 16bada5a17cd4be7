import Button from '@mui/material/Button';
import { Fragment, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { dksProblem } from '../../../protocol/features/actuation/sense';
import { type Dks, type DksPlace } from '../../../protocol/layout/actuation';
import { KeycodeField } from '../../keycodes/KeycodeField';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { ProblemAlert } from '../../ui/ProblemAlert';
import styles from './Actuation.module.css';
import { TravelField } from './controls';
import { DksTrack } from './DksTrack';
import { has, type MenuProps, roleOf, useDksLayer } from './menu';
import { useClearDks, useDks } from './use-dks';

const replaced = <Value,>(
  list: readonly Value[],
  at: number,
  change: (old: Value) => Value,
): Value[] => list.map((value, index) => (index === at ? change(value) : value));

interface TimelineProps extends MenuProps {
  readonly place: DksPlace;
  readonly hintId: string;
}

function Timeline({ place, hintId, ...props }: TimelineProps): ReactNode {
  const { t } = useTranslation('actuation');
  const id = useId();
  const keycodes = useKeycodes(props.keyboard);
  const { dks, isWaiting, edit } = useDks(props, place);
  const problem = dksProblem(dks.actuation);
  const editAction = (
    at: number,
    change: (old: Dks['actions'][number]) => Dks['actions'][number],
  ): Promise<boolean> => edit((old) => ({ ...old, actions: replaced(old.actions, at, change) }));

  return (
    <div className={styles.timeline}>
      <span />
      <span />
      {dks.actuation.map((travel, stage) => (
        <div key={stage} className={styles.stage}>
          <span className={styles.soft}>{t(`stage.${stage}`)}</span>
          <TravelField
            label={t(`stage.${stage}`)}
            range={props.limits.travel}
            values={[travel]}
            onChange={(value) =>
              edit((old) => ({ ...old, actuation: replaced(old.actuation, stage, () => value) }))
            }
          />
        </div>
      ))}
      {dks.actions.map(({ key, points }, at) => (
        <Fragment key={at}>
          <span id={`${id}-${at}`}>{t('action', { number: at + 1 })}</span>
          <KeycodeField
            keycodes={keycodes}
            labelId={`${id}-${at}`}
            value={key}
            width="100%"
            onChange={(value) => editAction(at, (old) => ({ ...old, key: value }))}
          />
          <DksTrack
            label={t('action', { number: at + 1 })}
            {...{ points, hintId }}
            onChange={(next) => editAction(at, (old) => ({ ...old, points: next }))}
          />
        </Fragment>
      ))}
      <div role="note" className={styles.remark}>
        {problem ? (
          <ProblemAlert severity="warning" problem={problem} />
        ) : (
          isWaiting && t('waiting')
        )}
      </div>
    </div>
  );
}

export function DksMenu(props: MenuProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { actuation, limits, keys } = props;
  const layer = useDksLayer(limits);
  const key = keys.length === 1 ? keys[0] : undefined;
  const place = key && { layer, row: key.row, col: key.col };
  const hintId = useId();
  const clear = useClearDks(props, place);
  const role = key && roleOf(props, key);
  const used = actuation.dks.length;
  if (actuation.dksCapacity === 0) return <p>{t('noDks')}</p>;
  return (
    <>
      <div className={styles.bar}>
        <span role="status">{t('entries', { used, free: actuation.dksCapacity - used })}</span>
        <small id={hintId} className={styles.help}>
          {place && t('timeline')}
        </small>
        {place && (
          <Button size="small" disabled={!clear} onClick={clear}>
            {t('clear')}
          </Button>
        )}
      </div>
      {!place && (
        <p className={styles.lines}>
          {t('about.dks')} {has(limits, 'dksLayer') ? t('chooseOne') : t('chooseOneForAll')}
        </p>
      )}
      {role && role.kind !== 'dks' && (
        <b role="note" className={styles.help}>
          {t(`replaces.${role.kind}`)}
        </b>
      )}
      {place && <Timeline key={Object.values(place).join()} {...props} {...{ place, hintId }} />}
    </>
  );
}
