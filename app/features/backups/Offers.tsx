import Alert, { type AlertColor } from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { TFunction } from 'i18next';
import { type ReactNode, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { call, run } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { attempt, showToast } from '../../ui/toasts';
import { selectPane } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { useRiskQuestion } from './use-risk-question';
import { selectSnapshot, useSnapshotTexts } from './use-snapshots';

interface OfferProps {
  readonly severity: AlertColor;
  readonly text: string;
  /** The first answer is the recommended one, and its button stands out. */
  readonly answers: readonly (readonly [label: string, act: () => unknown])[];
}

export function Offer({ severity, text, answers }: OfferProps): ReactNode {
  const textId = useId();
  const isAnswering = useRef(false);
  // The next offer takes this one's place, and must not get the second half of a double click.
  async function answer(act: () => unknown, clickCount: number): Promise<void> {
    if (isAnswering.current || clickCount > 1) return;
    isAnswering.current = true;
    await act();
    isAnswering.current = false;
  }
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
          sx={{ whiteSpace: 'nowrap' }}
          onClick={({ detail }) => void answer(act, detail)}
        >
          {label}
        </Button>
      ))}
    >
      <span id={textId}>{text}</span>
    </Alert>
  );
}

export type OfferKind = 'interrupted' | 'wiped' | 'changed' | 'lighting' | 'macros';

const sameModelNote = ({ keyboard }: PaneProps, t: TFunction): string =>
  keyboard.serialNumber ? '' : ` ${t('saving:offer.maybeTwin')}`;

function InterruptedOffer({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('saving');
  const [askFirst, question] = useRiskQuestion();
  const { interruptedLoad: source, interruptedEdit: edit } = keyboard.history ?? {};
  const target = { keyboard: keyboard.id };
  const problemText = useProblemText();

  async function resume(way: 'finish' | 'undo', force?: boolean): Promise<void> {
    const result = await call('layout.resume', { ...target, way, force }).catch(
      askFirst(() => attempt(() => resume(way, true))),
    );
    if (!result) return;
    const done = way === 'finish' ? t('loaded') : t('offer.undone');
    showToast({ severity: 'success', text: [done, ...result.notes.map(problemText)].join(' ') });
  }

  const text = edit
    ? t(`offer.interruptedEdit.${edit}`)
    : t('offer.interrupted', { replace: { source } });
  return (
    <>
      <Offer
        severity="warning"
        text={text + sameModelNote({ keyboard }, t)}
        answers={[
          [edit ? t('offer.finishEdit') : t('offer.finish'), () => attempt(() => resume('finish'))],
          [edit ? t('offer.undoEdit') : t('offer.undo'), () => attempt(() => resume('undo'))],
          [t('offer.keep'), () => run('history.dismiss', { ...target, offer: 'interruptedLoad' })],
        ]}
      />
      {question}
    </>
  );
}

function RestoreOffer({ keyboard, kind }: PaneProps & { kind: OfferKind }): ReactNode {
  const { t } = useTranslation('saving');
  const textsOf = useSnapshotTexts();
  const before = keyboard.history?.recovery ?? keyboard.history?.beforeLightingChange;
  if (!before) return null;
  const review = (): void => {
    selectSnapshot(before.id);
    selectPane('history');
  };
  const { time } = textsOf(before);
  const isWiped = kind === 'wiped';
  const lacksMacros = keyboard.capabilities.macros && !before.hasMacros;
  const recovery = lacksMacros ? 'offer.recoveryWithoutMacros' : 'offer.recovery';
  const text = t(isWiped ? recovery : `offer.${kind}`, { time });
  return (
    <Offer
      severity={isWiped ? 'warning' : 'info'}
      text={kind === 'lighting' ? text : text + sameModelNote({ keyboard }, t)}
      answers={[
        [isWiped ? t('offer.review') : t('offer.show'), review],
        [
          t('offer.keep'),
          () => run('history.dismiss', { keyboard: keyboard.id, offer: 'recovery' }),
        ],
      ]}
    />
  );
}

function MacroNotice(): ReactNode {
  const { t } = useTranslation('saving');
  async function forget(): Promise<void> {
    if (!(await run('history.chooseMacros', { choice: 'omit' }))) return;
    showToast({ severity: 'success', text: t('offer.forgotten') });
  }
  return (
    <Offer
      severity="info"
      text={t('offer.macros')}
      answers={[
        [t('offer.understood'), () => run('history.noteTold', { place: 'page' })],
        [t('offer.omit'), forget],
      ]}
    />
  );
}

export default function Offers({ keyboard, kind }: PaneProps & { kind?: OfferKind }): ReactNode {
  const { t } = useTranslation('saving');
  const problemText = useProblemText();
  const problem = keyboard.history?.problem;
  const offersRestore = kind === 'wiped' || kind === 'changed' || kind === 'lighting';
  return (
    <>
      {problem && (
        <Offer
          severity="error"
          text={`${problemText(problem)} ${t('offer.unstored')}`}
          answers={[]}
        />
      )}
      {kind === 'interrupted' && <InterruptedOffer keyboard={keyboard} />}
      {offersRestore && <RestoreOffer keyboard={keyboard} kind={kind} />}
      {kind === 'macros' && <MacroNotice />}
    </>
  );
}
