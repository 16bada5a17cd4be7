import { lazy, type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { needsForce } from '../../../protocol/features/backups/needs-force';
import type { ProfileEntry } from '../../../protocol/features/backups/history/stored-profiles';
import type { Saved } from '../../../protocol/features/profiles/save';
import type { Switched, SwitchOptions } from '../../../protocol/features/profiles/switch';
import { hasCode, type Problem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { Boundary } from '../../ui/Boundary';
import { Question } from '../../ui/Question';
import { showUnlessDisconnected } from '../../ui/toasts';
import { warnIfCutOff } from '../backups/cut-off';
import { useDoneToast } from '../backups/use-done-toast';

const MoveProfile = lazy(() => import('./MoveProfile'));

interface ProfileActions {
  readonly isBusy: boolean;
  /** The preview of a move, or the question before a step that needs the user's yes. */
  readonly dialog: ReactNode;
  /** Another model's profile is only previewed. */
  switchTo(profile: ProfileEntry): void;
  bringBack(snapshotId: string): void;
  /** Saves over the profile of this name. */
  update(name: string): void;
  tellSaved(saved: Saved): void;
}

type Step = (options: SwitchOptions) => Promise<void>;

/** What the user has to allow, if a yes gets past this error. */
function consentFor(error: unknown): [Problem, SwitchOptions] | undefined {
  if (needsForce(error) || hasCode(error, 'profile-over-wiped'))
    return [error.problem, { force: true }];
  return hasCode(error, 'other-matrix') ? [error.problem, { partial: true }] : undefined;
}

export function useProfileActions(state: ReadyKeyboard): ProfileActions {
  const { id: keyboard } = state;
  const { t } = useTranslation('profiles');
  const problemText = useProblemText();
  const tellDone = useDoneToast();
  const [isBusy, setBusy] = useState(false);
  const [asked, setAsked] = useState<{ problem: Problem; goOn(): void }>();
  const [movingId, setMovingId] = useState<string>();
  // The second half of a double click can come before the next render.
  const isRunning = useRef(false);

  async function start(step: Step, options: SwitchOptions = {}): Promise<void> {
    if (isRunning.current) return;
    setBusy((isRunning.current = true));
    try {
      await step(options);
    } catch (error) {
      const [problem, consent = {}] = consentFor(error) ?? [];
      const isNewQuestion = problem && !Object.keys(consent).some((name) => name in options);
      const goOn = (): void => void start(step, { ...options, ...consent });
      if (isNewQuestion) setAsked({ problem, goOn });
      else showUnlessDisconnected(error);
    } finally {
      setBusy((isRunning.current = false));
    }
  }

  function tell(lines: readonly string[], notes: readonly Problem[]): void {
    // The user has asked that profiles leave private macros alone, so no switch mentions that.
    const isWished = ({ code, cause }: Problem): boolean =>
      code === 'macros-omitted' || cause?.code === 'macro-private';
    const news = notes.filter((note) => !isWished(note));
    tellDone(lines.join(' '), news);
  }

  function tellSwitched(done: string, { unsaved, notes }: Switched): void {
    if (!unsaved) return tell([done], notes);
    const { name } = unsaved;
    tell([done, name ? t('kept', { replace: { name } }) : t('keptLayout')], notes);
  }

  const tellSaved = ({ profile: { name }, notes }: Saved): void =>
    tell([t('saved', { replace: { name } })], notes);

  return {
    isBusy,
    tellSaved,
    dialog: movingId ? (
      <Boundary fallback={null}>
        <MoveProfile keyboard={state} profileId={movingId} onClose={() => setMovingId(undefined)} />
      </Boundary>
    ) : (
      asked && (
        <Question
          text={t('saving:risk.question')}
          detail={problemText(asked.problem)}
          action={t('saving:risk.goOn')}
          onConfirm={asked.goOn}
          onClose={() => setAsked(undefined)}
        />
      )
    ),
    switchTo({ id: profile, name, model }) {
      if (model !== state.model) return setMovingId(profile);
      void start(async (options) => {
        const result = await warnIfCutOff(call('profiles.use', { keyboard, profile, ...options }));
        tellSwitched(t('switched', { replace: { name } }), result);
      });
    },
    bringBack: (snapshotId) =>
      void start(async (options) => {
        const input = { keyboard, snapshotId, ...options };
        tellSwitched(t('broughtBack'), await warnIfCutOff(call('profiles.bringBack', input)));
      }),
    update: (name) =>
      void start(async ({ force }) =>
        tellSaved(await call('profiles.save', { keyboard, name, replace: true, force })),
      ),
  };
}
