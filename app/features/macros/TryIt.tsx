import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useId, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeycodeContext } from '../../../protocol/keycodes';
import type { Step } from '../../../protocol/macros';
import { previewMacro } from '../../../protocol/macros/preview';
import { useHost } from '../../keycodes/host-layout';
import { formatDuration, keysLabel } from './labels';
import styles from './Macros.module.css';

interface TryItProps {
  /** The steps as the keyboard sends them. It is undefined while the script has a fault. */
  readonly steps: readonly Step[] | undefined;
  readonly context: KeycodeContext;
}

/** What the macro will type, and how long that takes. Nothing goes to the keyboard. */
export function TryIt({ steps, context }: TryItProps): ReactNode {
  const { t } = useTranslation('macros');
  const layout = useHost()?.layout;
  const titleId = useId();
  const [playing, setPlaying] = useState<{ steps: TryItProps['steps']; elapsedMs: number }>();
  const untilMs = playing && playing.steps === steps ? playing.elapsedMs : undefined;
  const { effects, durationMs } = useMemo(
    () => previewMacro(steps ?? [], { layout, untilMs }),
    [steps, layout, untilMs],
  );

  const isPlaying = untilMs !== undefined;
  useEffect(() => {
    if (!isPlaying) return;
    const startedMs = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const elapsedMs = performance.now() - startedMs;
      setPlaying(elapsedMs < durationMs ? { steps, elapsedMs } : undefined);
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, steps, durationMs]);

  return (
    <div role="group" className={styles.tryIt} aria-labelledby={titleId}>
      <div>
        <h2 id={titleId}>{t('try.title')}</h2>
        <span>{durationMs > 0 && t('try.takes', { time: formatDuration(durationMs) })}</span>
        <Button
          size="small"
          sx={{ minWidth: 0, py: 0 }}
          disabled={durationMs === 0}
          onClick={() => setPlaying(isPlaying ? undefined : { steps, elapsedMs: 0 })}
        >
          {isPlaying ? t('try.stop') : t('try.play')}
        </Button>
      </div>
      <p tabIndex={0} data-playing={isPlaying}>
        {effects.map((effect, at) =>
          typeof effect === 'string' ? effect : <kbd key={at}>{keysLabel(effect, context)}</kbd>,
        )}
        {durationMs === 0 && <small>{steps ? t('try.empty') : t('try.faulty')}</small>}
      </p>
    </div>
  );
}
