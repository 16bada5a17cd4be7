import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PendingKeyboard } from '../../../protocol/contract/state';
import { udevCommands } from '../../../protocol/link/udev';
import { formatUsbIds } from '../../../protocol/usb-id';
import { isLinux, isMac, isWindows } from '../../ui/platform';

/**
 * What to do, on this system, about a keyboard that could not be opened. The daemon runs on the
 * same computer as the browser, so the browser's system is its system too.
 */
export function AccessAdvice({ keyboard }: { keyboard: PendingKeyboard }): ReactNode {
  const { t } = useTranslation('devices');
  const code = keyboard.problem?.code;
  const isBrowser = code === 'browser-denied' || code === 'browser-refused';
  if (!isBrowser && code !== 'no-permission') return null;
  if (isMac()) return <p>{t(isBrowser ? 'access.macBrowser' : 'access.macDaemon')}</p>;
  if (isWindows()) return <p>{t('access.windows')}</p>;
  if (!isLinux()) return null;
  return (
    <>
      <p>{t('udevHint')}</p>
      <pre>{udevCommands([formatUsbIds(keyboard)]).join('\n')}</pre>
      {isBrowser && <p>{t('access.sandbox')}</p>}
    </>
  );
}
