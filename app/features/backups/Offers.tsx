import Alert, { type AlertColor } from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '../../connection/store';
import { showToast } from '../../ui/toasts';
import { selectPane } from '../configure/editing';
import type { PaneProps } from '../configure/pane';
import { selectSnapshot, useSnapshotTexts } from './use-snapshots';

interface OfferProps {
  readonly severity: AlertColor;
  readonly text: string;
  /** The first is the likely one. */
  readonly answers: readonly (readonly [label: string, act: () => unknown])[];
}

function Offer({ severity, text, answers }: OfferProps): ReactNode {
  const textId = useId();
  return (
    <Alert
      severity={severity}
      // A question that can wait does not interrupt a screen reader.
      role={severity === 'info' ? 'group' : 'alert'}
      aria-labelledby={textId}
      sx={{ flex: 'none', borderRadius: 0, py: 0, '& .MuiAlert-action': { gap: 1 } }}
      action={answers.map(([label, act], at) => (
        <Button
          key={label}
          size="small"
          color="inherit"
          variant={at === 0 ? 'outlined' : 'text'}
          onClick={() => void act()}
        >
          {label}
        </Button>
      ))}
    >
      <span id={textId}>{text}</span>
    </Alert>
  );
}

/** What history has to ask about this keyboard: the most urgent first, and one at a time. */
export default function Offers({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('saving');
  const textsOf = useSnapshotTexts();
  const { interruptedLoad: source, recovery } = keyboard.history ?? {};
  const target = { keyboard: keyboard.id };
  const twin = keyboard.serialNumber ? '' : ` ${t('offer.maybeTwin')}`;

  async function resume(way: 'finish' | 'undo'): Promise<void> {
    if (!(await run('layout.resume', { ...target, way }))) return;
    showToast({ severity: 'success', text: way === 'finish' ? t('loaded') : t('offer.undone') });
  }

  if (source !== undefined) {
    return (
      <Offer
        severity="warning"
        text={t('offer.interrupted', { replace: { source } }) + twin}
        answers={[
          [t('offer.finish'), () => resume('finish')],
          [t('offer.undo'), () => resume('undo')],
          [t('offer.keep'), () => run('history.dismiss', { ...target, offer: 'interruptedLoad' })],
        ]}
      />
    );
  }
  if (recovery) {
    const review = (): void => {
      selectSnapshot(recovery.id);
      selectPane('history');
    };
    return (
      <Offer
        severity="warning"
        text={t('offer.recovery', { time: textsOf(recovery).time }) + twin}
        answers={[
          [t('offer.review'), review],
          [t('offer.keep'), () => run('history.dismiss', { ...target, offer: 'recovery' })],
        ]}
      />
    );
  }
  return (
    <Offer
      severity="info"
      text={t('offer.macros')}
      answers={[
        [t('history.storeMacros'), () => run('history.chooseMacros', { choice: 'store' })],
        [t('offer.omit'), () => run('history.chooseMacros', { choice: 'omit' })],
      ]}
    />
  );
}
