import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import Tooltip from '@mui/material/Tooltip';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MacroFormat, Step } from '../../../protocol/macros';
import { Recording } from '../../../protocol/macros/recording';
import { changeSettings, useSettings } from '../../settings/store';
import { showToast } from '../../ui/toasts';
import { useIsMounted } from '../../ui/use-is-mounted';
import { captureKeys, enterFullscreen } from './capture';
import styles from './Macros.module.css';

interface RecorderControlsProps {
  readonly format: MacroFormat;
  readonly isRecording: boolean;
  readonly onRecording: (isRecording: boolean) => void;
  /** All calls of one recording have the same `undoGroup`. */
  readonly onSteps: (steps: readonly Step[], undoGroup: symbol) => void;
}

const OPTIONS = ['smartOptimizeEnabled', 'recordDelaysEnabled', 'tapEnterAtEOMEnabled'] as const;

export function RecorderControls(props: RecorderControlsProps): ReactNode {
  const { format, isRecording, onRecording, onSteps } = props;
  const { t } = useTranslation('macros');
  const settings = useSettings(({ macroEditor }) => macroEditor);
  const [isLocked, setLocked] = useState(true);
  const stop = useRef<() => void>();
  const isMounted = useIsMounted();

  useEffect(() => () => stop.current?.(), []);

  async function start(): Promise<void> {
    const wasFullscreen = !!document.fullscreenElement;
    if (!(await enterFullscreen())) {
      return showToast({ severity: 'warning', text: t('needsFullscreen') });
    }
    if (!isMounted() || stop.current) return;
    const undoGroup = Symbol('recording');
    const recording = new Recording(settings.recordDelaysEnabled && format.hasDelays);
    const release = captureKeys(recording, {
      changed: () => onSteps(recording.steps, undoGroup),
      unlocked: () => setLocked(false),
      unknownKey: (name) => showToast({ severity: 'warning', text: t('unknownKey', { name }) }),
      leftFullscreen: () => stop.current?.(),
    });
    stop.current = () => {
      stop.current = undefined;
      release();
      if (document.fullscreenElement && !wasFullscreen) void document.exitFullscreen();
      const { smartOptimizeEnabled: optimizes, tapEnterAtEOMEnabled: tapsEnter } = settings;
      onSteps(recording.finish({ optimizes, tapsEnter }), undoGroup);
      onRecording(false);
    };
    setLocked(true);
    onSteps([], undoGroup);
    onRecording(true);
  }

  return (
    <div className={styles.controls}>
      <Tooltip describeChild title={isRecording ? '' : t('needsFullscreen')}>
        <Button
          size="small"
          variant={isRecording ? 'contained' : 'outlined'}
          startIcon={<span className={styles.dot} data-recording={isRecording} />}
          onClick={() => (isRecording ? stop.current?.() : void start())}
        >
          {isRecording ? t('stop') : t('record')}
        </Button>
      </Tooltip>
      <span role="status">{isRecording && (isLocked ? t('locked') : t('unlocked'))}</span>
      {!isRecording &&
        OPTIONS.map((option) => {
          const isMissing = option === 'recordDelaysEnabled' && !format.hasDelays;
          return (
            <Tooltip key={option} describeChild title={isMissing ? t('noDelays') : ''}>
              <FormControlLabel
                label={t(`option.${option}`)}
                disabled={isMissing}
                sx={{ m: 0, gap: 0.5 }}
                slotProps={{ typography: { sx: { fontSize: 13 } } }}
                control={
                  <Switch
                    size="small"
                    checked={settings[option] && !isMissing}
                    slotProps={{ input: { role: 'switch' } }}
                    onChange={(_, isOn) =>
                      changeSettings({ macroEditor: { ...settings, [option]: isOn } })
                    }
                  />
                }
              />
            </Tooltip>
          );
        })}
    </div>
  );
}
