import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DKS_POINTS } from '../../../protocol/layout/actuation';
import styles from './Actuation.module.css';
import { dragPoint, isHeldAfter, type Points, reach, stepPoint } from './dks-points';

const GLYPHS = ['', '▼', '▲', '●'];
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface DksTrackProps {
  readonly label: string;
  readonly points: Points;
  readonly hintId: string;
  readonly onChange: (points: Points) => Promise<unknown>;
}

/** One action's line of the timeline. A drag is written once, when it ends. */
export function DksTrack({ label, points: saved, hintId, onChange }: DksTrackProps): ReactNode {
  const { t } = useTranslation('actuation');
  const [draft, setDraft] = useState<Points>();
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const hasMoved = useRef(false);
  const track = useRef<HTMLDivElement>(null);
  const points = draft ?? saved;
  const shown = drag ? dragPoint(points, drag.from, drag.to) : points;

  function write(next: Points): void {
    if (next === points) return;
    setDraft(next);
    void onChange(next).then(() => setDraft((now) => (now === next ? undefined : now)));
  }

  function move(from: number, to: number): void {
    track.current?.querySelectorAll('button')[reach(points, from, to)]?.focus();
    write(dragPoint(points, from, to));
  }

  function stageUnder({ clientX }: PointerEvent): number {
    const { left = 0, width = 1 } = track.current?.getBoundingClientRect() ?? {};
    return Math.floor(((clientX - left) / width) * points.length);
  }

  function onPointerDown(event: PointerEvent, from: number): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    hasMoved.current = false;
    setDrag({ from, to: from });
  }

  function onPointerMove(event: PointerEvent): void {
    const to = stageUnder(event);
    if (!drag || to === drag.to) return;
    hasMoved.current = true;
    setDrag({ ...drag, to });
  }

  function onPointerUp(event: PointerEvent): void {
    setDrag(undefined);
    if (drag) move(drag.from, stageUnder(event));
  }

  function onKeyDown(event: KeyboardEvent, stage: number): void {
    const step = event.shiftKey ? STEPS[event.key] : undefined;
    if (!step) return;
    event.preventDefault();
    move(stage, stage + step);
  }

  return (
    <div ref={track} className={styles.tracks}>
      {shown.map((point, stage) => (
        <div
          key={stage}
          className={styles.track}
          data-held-before={isHeldAfter(shown, stage - 1)}
          data-held-after={isHeldAfter(shown, stage)}
        >
          <button
            type="button"
            data-point={DKS_POINTS[point]}
            aria-label={`${label}, ${t(`stage.${stage}`)}: ${t(`point.${point}`)}`}
            aria-describedby={hintId}
            title={t(`point.${point}`)}
            onPointerDown={(event) => onPointerDown(event, stage)}
            onPointerMove={onPointerMove}
            onPointerUp={onPointerUp}
            onLostPointerCapture={() => setDrag(undefined)}
            onKeyDown={(event) => onKeyDown(event, stage)}
            // A pointer's drag ends in a click too; a key's click has no `detail`.
            onClick={({ detail }) =>
              (detail > 0 && hasMoved.current) || write(stepPoint(points, stage))
            }
          >
            {GLYPHS[point]}
          </button>
        </div>
      ))}
    </div>
  );
}
