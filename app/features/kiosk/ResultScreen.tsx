import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type FinishedTest,
  MAX_TICKET_LENGTH,
} from '../../../protocol/features/kiosk/finished-test';
import type { StationView } from '../../../protocol/features/kiosk/station';
import { Keypad } from './Keypad';
import { saveTest } from './outbox';
import { ReportSheet } from './ReportSheet';
import { useIdle } from './use-idle';

interface ResultScreenProps {
  readonly test: FinishedTest;
  readonly view: StationView;
  readonly onChange: (test: FinishedTest) => void;
  readonly onAgain: () => void;
  readonly onDone: () => void;
}

export function ResultScreen({
  test,
  view,
  onChange,
  onAgain,
  onDone,
}: ResultScreenProps): ReactNode {
  const { t } = useTranslation('kiosk');
  useIdle(view.settings.idleSeconds, onDone);
  const changeTicket = (next: string): void => {
    onChange({ ...test, ticket: next });
    void saveTest({ ...test, ticket: next.trim() });
  };
  return (
    <ReportSheet
      report={{ ...test, station: view.name }}
      form={
        <Keypad
          label={t('ticketOptional')}
          value={test.ticket}
          maxLength={MAX_TICKET_LENGTH}
          onChange={changeTicket}
        />
      }
    >
      <Button variant="outlined" onClick={onAgain}>
        {t('again')}
      </Button>
      <Button variant="contained" onClick={onDone}>
        {t('done')}
      </Button>
    </ReportSheet>
  );
}
