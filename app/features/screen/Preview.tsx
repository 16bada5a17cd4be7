import IconButton from '@mui/material/IconButton';
import LinearProgress from '@mui/material/LinearProgress';
import PlayIcon from 'lucide-react/icons/play';
import SquareIcon from 'lucide-react/icons/square';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  decodeScreenFrame,
  TRANSITIONS,
  type ScreenConfig,
} from '../../../protocol/formats/screen-file';
import { turnCanvas } from '../../media/geometry';
import { Icon } from '../../ui/Icon';
import { prefersReducedMotion } from '../../ui/motion';
import type { Plan } from './plan';
import styles from './Screen.module.css';
import type { Conversion, Pictures } from './use-conversion';

const TRANSITION_MS = 300;
/** Where a new slide comes from. */
const ENTRIES: Readonly<Record<number, string>> = {
  [TRANSITIONS.down]: '0 -100%',
  [TRANSITIONS.up]: '0 100%',
  [TRANSITIONS.right]: '-100% 0',
  [TRANSITIONS.left]: '100% 0',
};

interface PreviewProps {
  readonly screen: ScreenConfig;
  readonly plan: Plan;
  readonly conversion: Conversion;
}

/** Plays the converted file itself, with its own colours and timing. */
export function Preview({ screen, plan, conversion }: PreviewProps): ReactNode {
  const { t } = useTranslation('screen');
  const pictures = 'pictures' in conversion ? conversion.pictures : undefined;
  const count = Math.max(pictures?.delaysMs.length ?? 0, 1);
  const [wantsPlay, setPlaying] = useState(() => !prefersReducedMotion());
  const [position, setPosition] = useState(0);
  const index = position % count;
  const isPlaying = wantsPlay && count > 1;
  const [front, back] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const dueMs = useRef(0);
  const { view, quarterTurns } = plan;

  useEffect(() => {
    const canvas = front.current;
    const context = canvas?.getContext('2d');
    if (!canvas || !context) return;
    const from = ENTRIES[pictures?.slideshow?.transition ?? TRANSITIONS.none];
    if (from && !prefersReducedMotion()) {
      back.current?.getContext('2d')?.drawImage(canvas, 0, 0);
      canvas.animate({ translate: [from, '0 0'] }, TRANSITION_MS);
    }
    draw(context, pictures, index, quarterTurns, screen.swapBit);
  }, [pictures, index, quarterTurns, screen.swapBit, view.width, view.height, front, back]);

  useEffect(() => {
    if (!isPlaying) return;
    const delayMs = pictures?.delaysMs[index] ?? 0;
    const nowMs = performance.now();
    // Counting from when this frame was due keeps the time spent drawing from slowing the clip.
    const lateMs = nowMs - dueMs.current;
    dueMs.current = (lateMs >= 0 && lateMs < delayMs ? dueMs.current : nowMs) + delayMs;
    const timer = setTimeout(() => setPosition(index + 1), dueMs.current - nowMs);
    return () => clearTimeout(timer);
  }, [isPlaying, pictures, index]);

  const isWorking = conversion.status === 'working';
  return (
    <div className={styles.preview}>
      <div
        role="img"
        aria-label={t('preview', { ...view })}
        aria-busy={isWorking}
        className={styles.glass}
        style={{ '--width': view.width, '--height': view.height } as object}
      >
        <canvas ref={back} {...view} />
        <canvas ref={front} {...view} />
      </div>
      <div className={styles.player}>
        {isWorking ? (
          <LinearProgress
            aria-label={t('updating')}
            variant="determinate"
            value={conversion.share * 100}
            sx={{ flex: 1 }}
          />
        ) : count > 1 ? (
          <>
            <IconButton
              size="small"
              aria-label={isPlaying ? t('stop') : t('play')}
              onClick={() => setPlaying(!isPlaying)}
            >
              <Icon icon={isPlaying ? SquareIcon : PlayIcon} />
            </IconButton>
            <input
              type="range"
              aria-label={t('frame')}
              min={1}
              max={count}
              value={index + 1}
              onChange={({ target }) => setPosition(target.valueAsNumber - 1)}
            />
            <span>
              {index + 1}/{count}
            </span>
          </>
        ) : (
          t('preview', { ...view })
        )}
      </div>
    </div>
  );
}

function draw(
  context: CanvasRenderingContext2D,
  pictures: Pictures | undefined,
  index: number,
  quarterTurns: number,
  swapBit: ScreenConfig['swapBit'],
): void {
  context.resetTransform();
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  if (!pictures) return;
  const image = new ImageData(decodeScreenFrame(pictures, index, swapBit), pictures.width);
  if (quarterTurns === 0) return context.putImageData(image, 0, 0);
  const panel = new OffscreenCanvas(image.width, image.height);
  panel.getContext('2d')?.putImageData(image, 0, 0);
  turnCanvas(context, -quarterTurns);
  context.drawImage(panel, 0, 0);
}
