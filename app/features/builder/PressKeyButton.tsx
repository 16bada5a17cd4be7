import Button from '@mui/material/Button';
import ArrowBigDownDashIcon from 'lucide-react/icons/arrow-big-down-dash';
import { type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon';
import { isSecondClick } from '../../ui/second-click';
import { showToast } from '../../ui/toasts';
import { useLatest } from '../../ui/use-latest';
import { useKeyCapture } from './key-capture';

interface PressKeyButtonProps {
  /**
   * Calls `listen` if a pressed key could be assigned now, and otherwise tells the user why not.
   */
  readonly guard?: (listen: () => void) => void;
  readonly onKey: (value: number) => void;
}

/** Takes the next key or combination from any keyboard, Escape and Tab included. */
export function PressKeyButton({
  guard = (listen) => listen(),
  onKey,
}: PressKeyButtonProps): ReactNode {
  const { t } = useTranslation('builder');
  const latest = useLatest(onKey);
  const { capture, start, stop } = useKeyCapture(async (started) => {
    const { oneChord } = await import('./one-chord');
    started.readWith(
      oneChord((value) => {
        started.stop();
        stop();
        if (value === undefined) showToast({ severity: 'warning', text: t('unknownKey') });
        else latest.current(value);
      }),
    );
  });
  const isListening = capture !== undefined;

  return (
    <Button
      size="small"
      variant={isListening ? 'contained' : 'text'}
      startIcon={<Icon icon={ArrowBigDownDashIcon} size={18} />}
      title={t('pressHint')}
      aria-live="polite"
      sx={{ flex: 'none' }}
      onClick={(event) => {
        if (isSecondClick(event)) return;
        // Safari does not focus a clicked button, and losing the focus is what cancels.
        event.currentTarget.focus();
        if (isListening) stop();
        else guard(start);
      }}
      onBlur={stop}
    >
      {isListening ? t('listening') : t('press')}
    </Button>
  );
}
