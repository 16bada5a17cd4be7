import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Key } from '../../../protocol/definitions/types';
import {
  AT_REST,
  follow,
  nextPointMm,
  type Trigger,
} from '../../../protocol/features/actuation/trigger';
import { FULL_TRAVEL_MM, type Mm } from '../../../protocol/layout/actuation';
import { keyId } from '../../keyboard/model';
import { useKeymapFace } from '../../keycodes/use-keymap-face';
import { ProblemAlert } from '../../ui/ProblemAlert';
import styles from './Actuation.module.css';
import { indexOf, type MenuProps, useBaseLayer, useDraggedTravels } from './menu';
import { SAMPLES, useTravels } from './use-travel-watch';

const [LEFT, WIDTH, HEIGHT] = [26, 320, 120];
const y = (travel: Mm): number => (travel / FULL_TRAVEL_MM) * HEIGHT;

interface LiveTravelProps extends MenuProps {
  readonly watched: Key;
  readonly isPaused: boolean;
  readonly onPause: () => void;
}

/** The recent travel, replayed under the present settings: a paused plot follows the sliders. */
export function LiveTravel({
  keyboard,
  actuation,
  limits: { releaseGapMm: gapMm },
  watched,
  isPaused,
  onPause,
}: LiveTravelProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { recent: travels, problem } = useTravels();
  const legend = useKeymapFace(keyboard, useBaseLayer(keyboard))(watched).label;
  const { defaults, apEnabled } = actuation;
  const dragged = useDraggedTravels();
  const index = indexOf(keyboard, watched);
  const ap = apEnabled ? { ...defaults.ap, ...actuation.ap[index], ...dragged } : defaults.ap;
  const rt = { ...defaults.rt, ...actuation.rt[index], ...dragged };
  const steps: Trigger[] = [];
  for (const travel of travels) steps.push(follow(steps.at(-1) ?? AT_REST, travel, ap, rt, gapMm));
  const now = steps.at(-1) ?? AT_REST;
  const x = (at: number): number => LEFT + ((SAMPLES - steps.length + at) / SAMPLES) * WIDTH;
  const line = (value: (step: Trigger) => Mm): string =>
    steps.map((step, at) => `${x(at)},${y(value(step))}`).join(' ');
  const next = nextPointMm(now, ap, rt, gapMm).toFixed(2);

  return (
    <section aria-label={t('live.title')} className={styles.live}>
      <div className={styles.bar}>
        <b
          role="meter"
          aria-label={t('live.title')}
          aria-valuemin={0}
          aria-valuemax={FULL_TRAVEL_MM}
          aria-valuenow={now.travelMm}
        >
          {now.travelMm.toFixed(2)} mm
        </b>
        <span className={styles.soft}>
          {now.isDown ? t('live.releases', { next }) : t('live.presses', { next })}
        </span>
        <Button size="small" onClick={onPause}>
          {isPaused ? t('live.resume') : t('live.pause')}
        </Button>
      </div>
      {problem && <ProblemAlert problem={problem} />}
      <svg aria-hidden viewBox={`0 -6 ${LEFT + WIDTH + 26} ${HEIGHT + 12}`}>
        {[0, 1, 2, 3, 4].map((mark) => (
          <g key={mark}>
            <text x={8} y={y(mark) + 3}>
              {mark}
            </text>
            <path d={`M${LEFT} ${y(mark)}h${WIDTH}`} stroke="var(--line)" />
          </g>
        ))}
        <g fill="var(--line)">
          <rect x={LEFT} width={WIDTH} height={y(ap.dzt)} />
          <rect x={LEFT} y={HEIGHT - y(ap.dzb)} width={WIDTH} height={y(ap.dzb)} />
          <rect x={LEFT + WIDTH + 8} width={14} height={HEIGHT} rx={4} />
        </g>
        <path
          fill="var(--accent-wash)"
          d={steps
            .map(({ isDown }, at) => (isDown ? `M${x(at)} 0H${x(at + 1)}V${HEIGHT}H${x(at)}z` : ''))
            .join('')}
        />
        <g fill="none" strokeLinejoin="round">
          <polyline
            points={line((step) => nextPointMm(step, ap, rt, gapMm))}
            stroke="var(--text-soft)"
            strokeDasharray="2 3"
          />
          <polyline points={line((step) => step.travelMm)} stroke="var(--text)" strokeWidth={1.5} />
        </g>
        {steps.map(
          ({ isDown, travelMm }, at) =>
            at > 0 &&
            isDown !== steps[at - 1]?.isDown && (
              <circle
                key={at}
                cx={x(at)}
                cy={y(travelMm)}
                r={3.5}
                stroke="var(--accent-text)"
                fill={isDown ? 'var(--accent-text)' : 'var(--surface)'}
              />
            ),
        )}
        <rect
          x={LEFT + WIDTH + 8}
          width={14}
          height={y(now.travelMm)}
          rx={4}
          fill={now.isDown ? 'var(--accent)' : 'var(--text-soft)'}
        />
      </svg>
      <small className={styles.soft}>
        {t('live.legend', { replace: { key: legend || keyId(watched) } })}
      </small>
    </section>
  );
}
