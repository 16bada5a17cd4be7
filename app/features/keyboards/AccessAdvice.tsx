import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PendingKeyboard } from '../../../protocol/contract/state';
import { udevCommands } from '../../../protocol/link/udev';
import { formatUsbIds } from '../../../protocol/usb-id';

/** What to do about a keyboard that the system does not let us open. */
export function AccessAdvice({ keyboard }: { keyboard: PendingKeyboard }): ReactNode {
  const { t } = useTranslation('devices');
  if (keyboard.status !== 'no-permission') return null;
  return (
    <>
      <p>{t('udevHint')}</p>
      <pre>{udevCommands([formatUsbIds(keyboard)]).join('\n')}</pre>
    </>
  );
}
