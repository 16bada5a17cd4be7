import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Tooltip from '@mui/material/Tooltip';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { takes } from '../../../protocol/features/transfers/kinds';
import { fromBase64 } from '../../../protocol/formats/base64';
import { call } from '../../connection/store';
import { prefersReducedMotion } from '../../ui/motion';
import { attempt } from '../../ui/toasts';
import type { PaneProps } from '../../workbench/pane';
import { useTransfer } from '../transfers/store';
import styles from './DemoDisplays.module.css';

const DISPLAYS = ['screen', 'lights'] as const;

interface DisplayProps extends PaneProps {
  readonly display: (typeof DISPLAYS)[number];
  readonly isLarge: boolean;
  readonly isPlaying: boolean;
}

/** Drawn from the virtual keyboard's own reading of the bytes that it received. */
function Display({
  keyboard: { id, config },
  display,
  isLarge,
  isPlaying,
}: DisplayProps): ReactNode {
  const { t } = useTranslation('transfers');
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isEmpty, setEmpty] = useState(true);
  const transfer = useTransfer(id, display);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    async function draw(frame: number): Promise<void> {
      const askedMs = performance.now();
      const shown = await call('demo.show', { keyboard: id, display, frame });
      if (isOver || !canvas.current) return;
      setEmpty(!shown);
      const context = canvas.current.getContext('2d');
      if (!shown) return context?.reset();
      const { width, height, rgba, holdMs } = shown;
      Object.assign(canvas.current, { width, height });
      context?.putImageData(new ImageData(new Uint8ClampedArray(fromBase64(rgba)), width), 0, 0);
      if (!isPlaying || holdMs === undefined) return;
      const next = (): void => void attempt(() => draw(frame + 1));
      timer = setTimeout(next, askedMs + holdMs - performance.now());
    }
    void attempt(() => draw(0));
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [id, display, isPlaying, transfer.id, transfer.status]);

  const { cols = 1, rows = 1 } = config?.matrixLighting ?? {};
  const { owidth = 16, oheight = 9 } = config?.screen?.fileTypes?.[0] ?? {};
  const isLights = display === 'lights';
  return (
    <span className={styles.display}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={t(`demo.${display}`)}
        className={styles[display]}
        width={isLights ? cols : owidth}
        height={isLights ? rows : oheight}
        style={isLights ? { maskSize: `${100 / cols}% ${100 / rows}%` } : undefined}
      />
      {isEmpty && isLarge && <span>{t('demo.empty')}</span>}
    </span>
  );
}

/** A virtual keyboard's screen and light matrix: small and still, or large and playing. */
export default function DemoDisplays({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('transfers');
  const [isOpen, setOpen] = useState(false);
  const [isPlaying, setPlaying] = useState(() => !prefersReducedMotion());
  const displays = (isLarge: boolean): ReactNode =>
    DISPLAYS.filter((display) => takes(keyboard.config, display)).map((display) => (
      <Display
        key={display}
        keyboard={keyboard}
        display={display}
        isLarge={isLarge}
        isPlaying={isLarge && isPlaying}
      />
    ));
  return (
    <>
      <Tooltip title={t('demo.title')}>
        <button type="button" className={styles.small} onClick={() => setOpen(true)}>
          {displays(false)}
        </button>
      </Tooltip>
      <Dialog open={isOpen} maxWidth="md" onClose={() => setOpen(false)}>
        <DialogTitle>{t('demo.title')}</DialogTitle>
        <DialogContent className={styles.large}>{displays(true)}</DialogContent>
        <DialogActions>
          <Button onClick={() => setPlaying(!isPlaying)}>
            {isPlaying ? t('screen:stop') : t('screen:play')}
          </Button>
          <Button onClick={() => setOpen(false)}>{t('common:close')}</Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
