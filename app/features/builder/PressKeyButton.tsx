import Button from '@mui/material/Button';
import ArrowBigDownDashIcon from 'lucide-react/icons/arrow-big-down-dash';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usageOf } from '../../keycodes/event-codes';
import { Icon } from '../../ui/Icon';
import { showToast } from '../../ui/toasts';
import { useLatest } from '../../ui/use-latest';
import { keycodeOfChord } from './chord';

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
  const [isListening, setListening] = useState(false);
  const latest = useLatest(onKey);

  useEffect(() => {
    if (!isListening) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const codes: string[] = [];

    // It ends on a release, so that no part of the press reaches the button and starts it again.
    function onEvent(event: KeyboardEvent): void {
      event.preventDefault();
      event.stopImmediatePropagation();
      const isDown = event.type === 'keydown';
      // Windows reports only Print Screen's release, and macOS one event for each Caps Lock tap.
      const isWholeTap = event.code === 'PrintScreen' || event.code === 'CapsLock';
      if ((isDown || isWholeTap) && !event.repeat) codes.push(event.code);
      if ((isDown && !isWholeTap) || !codes.includes(event.code)) return;
      setListening(false);
      const usages = codes.map(usageOf);
      const value = usages.includes(0) ? undefined : keycodeOfChord(usages);
      if (value === undefined) showToast({ severity: 'warning', text: t('unknownKey') });
      else latest.current(value);
    }

    window.addEventListener('keydown', onEvent, options);
    window.addEventListener('keyup', onEvent, options);
    return () => listening.abort();
  }, [isListening, t, latest]);

  return (
    <Button
      size="small"
      variant={isListening ? 'contained' : 'text'}
      startIcon={<Icon icon={ArrowBigDownDashIcon} size={18} />}
      title={t('pressHint')}
      aria-live="polite"
      sx={{ flex: 'none' }}
      onClick={({ currentTarget }) => {
        // Safari does not focus a clicked button, and losing the focus is what cancels.
        currentTarget.focus();
        if (isListening) setListening(false);
        else guard(() => setListening(true));
      }}
      onBlur={() => setListening(false)}
    >
      {isListening ? t('listening') : t('press')}
    </Button>
  );
}
