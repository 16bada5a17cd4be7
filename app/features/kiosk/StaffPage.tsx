import Button from '@mui/material/Button';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { KeyboardIdentity } from '../../../protocol/contract/state';
import type { Report } from '../../../protocol/features/kiosk/records';
import type { StationView } from '../../../protocol/features/kiosk/station';
import { hasCode, type Problem, toProblem } from '../../../protocol/problem';
import { call, useConnection } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { closeToast, showError, showUnlessDisconnected } from '../../ui/toasts';
import { useUnmount } from '../../ui/use-unmount';
import { Keypad } from './Keypad';
import styles from './Kiosk.module.css';
import { Records } from './Records';
import { ReportSheet } from './ReportSheet';
import { SettingsForm } from './SettingsForm';
import { useIdle } from './use-idle';

const STAFF_IDLE_SECONDS = 120;
const MAX_PIN_LENGTH = 12;

function PinForm({ onUnlocked }: { onUnlocked: () => void }): ReactNode {
  const { t } = useTranslation('kiosk');
  const [problem, setProblem] = useState<Problem>();
  const { control, handleSubmit, reset, formState } = useForm({ defaultValues: { pin: '' } });
  const { field } = useController({ control, name: 'pin' });
  // Checking the PIN takes a moment. The result goes through this form's state, so that a late
  // answer cannot unlock a form that was opened since.
  const [isRight, setRight] = useState(false);
  useEffect(() => void (isRight && onUnlocked()));
  const submit = handleSubmit((input) =>
    call('kiosk.unlock', input).then(
      () => setRight(true),
      (error: unknown) => {
        setProblem(toProblem(error));
        reset();
      },
    ),
  );
  return (
    <form className={styles.centre} onSubmit={submit}>
      <h1>{t('staff')}</h1>
      {problem && <ProblemAlert problem={problem} />}
      <Keypad
        isSecret
        label={t('pin')}
        value={field.value}
        maxLength={MAX_PIN_LENGTH}
        onChange={field.onChange}
      />
      <Button type="submit" variant="contained" disabled={!field.value || formState.isSubmitting}>
        {t('unlock')}
      </Button>
    </form>
  );
}

interface StaffPageProps {
  readonly view: StationView;
  readonly plugged: readonly KeyboardIdentity[];
  readonly isUnlocked: boolean;
  readonly onUnlocked: (isUnlocked: boolean) => void;
  readonly onLeave: () => void;
}

export function StaffPage({
  view,
  plugged,
  isUnlocked,
  onUnlocked,
  onLeave,
}: StaffPageProps): ReactNode {
  const { t } = useTranslation('kiosk');
  const client = useConnection((state) => state.client);
  const [tab, setTab] = useState<'records' | 'settings'>('records');
  const [report, setReport] = useState<Report>();
  useIdle(STAFF_IDLE_SECONDS, onLeave);
  // A message for the staff would cover the next visitor's buttons.
  useUnmount(() => closeToast());
  // The hub unlocks only the connection that gave the PIN, so the PIN is asked again after a
  // reconnect.
  useEffect(
    () => () => {
      onUnlocked(false);
      client?.call('kiosk.lock', {}).catch(showUnlessDisconnected);
    },
    [client, onUnlocked],
  );
  const onError = useCallback(
    (error: unknown) => {
      if (hasCode(error, 'staff-only')) onUnlocked(false);
      showError(error);
    },
    [onUnlocked],
  );

  if (!isUnlocked) return <PinForm onUnlocked={() => onUnlocked(true)} />;
  return (
    <>
      {report && (
        <ReportSheet report={report}>
          <Button autoFocus variant="contained" onClick={() => setReport(undefined)}>
            {t('back')}
          </Button>
        </ReportSheet>
      )}
      <div className={styles.staff} hidden={report !== undefined}>
        <h1 className="visually-hidden">{t('staff')}</h1>
        <Tabs value={tab} onChange={(_, next) => setTab(next)}>
          <Tab value="records" label={t('records')} />
          <Tab value="settings" label={t('settings')} />
        </Tabs>
        <div role="tabpanel" aria-label={t(tab)}>
          {tab === 'records' ? (
            <Records
              onOpen={(id) => call('kiosk.report', { id }).then(setReport, onError)}
              onError={onError}
            />
          ) : (
            <SettingsForm view={view} plugged={plugged} onError={onError} />
          )}
        </div>
      </div>
    </>
  );
}
