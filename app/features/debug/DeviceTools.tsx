import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { call } from '../../connection/store';
import { Row, Rows } from '../../ui/Rows';
import { attempt, showToast } from '../../ui/toasts';
import { useRiskQuestion } from '../backups/use-risk-question';
import { type Action, ACTIONS, ConfirmAction } from './ConfirmAction';

export function DeviceTools({ keyboard }: { keyboard?: ReadyKeyboard }): ReactNode {
  const { t } = useTranslation('debug');
  // The question is about one keyboard, and must not pass to another that takes its place.
  const [asked, setAsked] = useState<{ action: Action; id: string }>();
  const [running, setRunning] = useState<Action | 'benchmark'>();
  const [timing, setTiming] = useState<{ id: string; text: string }>();
  const [askFirst, riskQuestion] = useRiskQuestion();
  const id = keyboard?.isLoaded ? keyboard.id : undefined;
  if (asked && asked.id !== id) setAsked(undefined);

  async function whileRunning(tool: Action | 'benchmark', work: () => unknown): Promise<void> {
    setRunning(tool);
    await attempt(work);
    setRunning(undefined);
  }

  async function act(action: Action, target: string, macros?: 'store' | 'risk'): Promise<void> {
    setAsked(undefined);
    if (macros === 'store') await call('history.chooseMacros', { choice: 'store' });
    const result = await call(`debug.${action}`, {
      keyboard: target,
      force: macros === 'risk',
    }).catch(askFirst(() => whileRunning(action, () => act(action, target, 'risk'))));
    if (!result) return;
    showToast(
      result === 'done'
        ? { severity: 'success', text: t(`${action}.done`) }
        : { severity: 'warning', text: t('silent') },
    );
  }

  async function measure(target: string): Promise<void> {
    setTiming(undefined);
    const { reads, ...times } = await call('debug.benchmarkSwitches', { keyboard: target });
    const rounded = Object.entries(times).map(([name, ms]) => [name, ms.toFixed(1)]);
    const replace = { reads, ...Object.fromEntries(rounded) };
    setTiming({ id: target, text: t('benchmark.result', { replace }) });
  }

  const isLacking = (tool: string): boolean =>
    tool === 'resetEeprom' && keyboard?.capabilities.lacksEepromReset === true;

  // A button that is disabled while it works would drop the focus.
  const button = (tool: Action | 'benchmark', press: (target: string) => unknown): ReactNode => (
    <Button
      variant="outlined"
      disabled={id === undefined || isLacking(tool)}
      aria-disabled={running !== undefined}
      sx={{ minWidth: 150 }}
      onClick={() => id !== undefined && !running && press(id)}
    >
      {running === tool ? t('working') : t(`${tool}.button`)}
    </Button>
  );

  const result = timing && timing.id === id ? timing.text : t('benchmark.hint');
  return (
    <Rows>
      {!keyboard && <Alert severity="info">{t('needsKeyboard')}</Alert>}
      {ACTIONS.map((action) => (
        <Row
          key={action}
          label={t(`${action}.title`)}
          hint={t(isLacking(action) ? 'resetEeprom.lacking' : `${action}.hint`)}
        >
          {() => button(action, (target) => setAsked({ action, id: target }))}
        </Row>
      ))}
      <Row label={t('benchmark.title')} hint={<span aria-live="polite">{result}</span>}>
        {() => button('benchmark', (target) => whileRunning('benchmark', () => measure(target)))}
      </Row>
      {riskQuestion}
      {keyboard && asked && (
        <ConfirmAction
          keyboard={keyboard}
          action={asked.action}
          onConfirm={(macros) =>
            void whileRunning(asked.action, () => act(asked.action, asked.id, macros))
          }
          onClose={() => setAsked(undefined)}
        />
      )}
    </Rows>
  );
}
