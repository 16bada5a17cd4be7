import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONSOLE_HID } from '../../../protocol/link/adapter';
import { udevCommands } from '../../../protocol/link/udev';
import type { Problem } from '../../../protocol/problem';
import { formatUsbIds, type UsbIds } from '../../../protocol/usb-id';
import { useProblemText } from '../../i18n/use-problem-text';
import { isLinux } from '../../ui/platform';
import { attempt } from '../../ui/toasts';
import styles from './Console.module.css';

/** The site asks for the console only here, so that nobody else grants it. */
function allow({ vendorId, productId }: UsbIds): Promise<boolean> {
  return attempt(() =>
    navigator.hid.requestDevice({ filters: [{ vendorId, productId, ...CONSOLE_HID }] }),
  );
}

/** Why a console cannot be read, with the cure. The hub keeps trying, and finds the cure itself. */
export function ConsoleProblem(props: { problem: Problem; keyboard: UsbIds }): ReactNode {
  const { problem, keyboard } = props;
  const { t } = useTranslation('console');
  const problemText = useProblemText();
  const isUnlisted = problem.code === 'console-not-allowed';
  return (
    <Alert
      severity={isUnlisted || problem.code === 'console-none' ? 'info' : 'error'}
      className={styles.problem}
      action={isUnlisted && <Button onClick={() => void allow(keyboard)}>{t('allow')}</Button>}
    >
      {problemText(problem)}
      {problem.code === 'console-denied' && isLinux() && (
        <>
          <p>{t('devices:udevHint')}</p>
          <pre>{udevCommands([formatUsbIds(keyboard)], 'console').join('\n')}</pre>
        </>
      )}
    </Alert>
  );
}
