import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type FinishedTest,
  MAX_TICKET_LENGTH,
} from '../../../protocol/features/kiosk/finished-test';
import type { StationView } from '../../../protocol/features/kiosk/station';
import { Keypad } from './Keypad';
import { ReportSheet } from './ReportSheet';
import { useIdle } from './use-idle';
import { saveTest } from './use-station';

interface OutcomeProps {
  readonly test: FinishedTest;
  readonly view: StationView;
  readonly onAgain: () => void;
  readonly onDone: () => void;
}

export function Outcome({ test, view, onAgain, onDone }: OutcomeProps): ReactNode {
  const { t } = useTranslation('kiosk');
  const [ticket, setTicket] = useState('');
  useIdle(view.settings.idleSeconds, onDone);
  const changeTicket = (next: string): void => {
    setTicket(next);
    void saveTest({ ...test, ticket: next.trim() });
  };
  return (
    <ReportSheet report={{ ...test, ticket, station: view.name }}>
      <Keypad
        label={t('ticketOptional')}
        value={ticket}
        maxLength={MAX_TICKET_LENGTH}
        onChange={changeTicket}
      />
      <Button variant="outlined" onClick={onAgain}>
        {t('again')}
      </Button>
      <Button variant="contained" onClick={onDone}>
        {t('done')}
      </Button>
    </ReportSheet>
  );
}
