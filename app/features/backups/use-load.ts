import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import {
  doubtsKeyboard,
  isForOtherKeyboard,
} from '../../../protocol/features/backups/move/other-keyboard';
import { needsForce } from '../../../protocol/features/backups/needs-force';
import type { Preview } from '../../../protocol/features/backups/preview';
import { hasCode, type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { watchContents } from '../../connection/watch-contents';
import { readTextFile } from '../../ui/read-file';
import { useLatest } from '../../ui/use-latest';
import { warnIfCutOff } from './cut-off';
import { type Choosable, choosableIn, type Chosen, isNothing, textOf } from './move/parts';
import { useRiskQuestion } from './use-risk-question';
import type { StartTask, TaskState } from './use-task';

interface LayoutText {
  readonly fileName: string;
  readonly text: string;
}

/** A layout whose preview is shown, and that waits for the user to load it. */
export interface Pending {
  readonly layout: LayoutText;
  readonly preview: Preview;
  readonly choosable: Choosable;
  /** The parts that the preview covers. Without it, the preview covers all of them. */
  readonly only?: string;
}

/** A file that is, or may be, for another keyboard. */
interface Foreign {
  readonly file: LayoutText;
  readonly refusal?: Problem;
}

export interface Loading {
  readonly pending?: Pending;
  readonly foreign?: Foreign;
  /** The parts to load, once the user has changed the choice. */
  readonly chosen?: Chosen;
  readonly setChosen: (chosen: Chosen | undefined) => void;
  readonly isNoneChosen: boolean;
  /** The preview is still that of an earlier choice of parts. */
  readonly isStale: boolean;
  readonly open: (files: readonly File[]) => void;
  readonly openLink: (read: () => LayoutText) => void;
  readonly load: (accepted: Pending) => void;
  readonly close: () => void;
  /** The caller renders it. */
  readonly riskQuestion: ReactNode;
}

/** Takes a file or a link through its preview to the load. */
export function useLoad(keyboard: ReadyKeyboard, task: TaskState, start: StartTask): Loading {
  const { t } = useTranslation('saving');
  const [pending, setPending] = useState<Pending>();
  const [foreign, setForeign] = useState<Foreign>();
  const [chosen, setChosen] = useState<Chosen>();
  const isNoneChosen = chosen !== undefined && isNothing(chosen);
  const only = chosen && !isNoneChosen ? textOf(chosen) : undefined;
  const [askFirst, riskQuestion] = useRiskQuestion();
  const target = { keyboard: keyboard.id };

  function close(): void {
    setPending(undefined);
    setForeign(undefined);
    setChosen(undefined);
  }

  /** The preview may have been closed by the time that the answer comes. */
  async function showAgain(layout: LayoutText): Promise<void> {
    const preview = await call('layout.preview', { ...target, ...layout, only });
    setPending((open) => (open?.layout === layout ? { ...open, preview, only } : open));
  }

  async function show(layout: LayoutText): Promise<void> {
    try {
      const preview = await call('layout.preview', { ...target, ...layout });
      setPending({ layout, preview, choosable: choosableIn(preview) });
      const { refusal, notes } = preview;
      if (isForOtherKeyboard(refusal)) setForeign({ file: layout, refusal });
      else if (notes.some(doubtsKeyboard)) setForeign({ file: layout });
    } catch (error) {
      if (!isForOtherKeyboard(toProblem(error))) throw error;
      setForeign({ file: layout, refusal: toProblem(error) });
    }
  }

  function open([file]: readonly File[]): void {
    if (!file) return;
    start(async () => {
      close();
      await show({ fileName: file.name, text: await readTextFile(file) });
      return undefined;
    });
  }

  const openLink = (read: () => LayoutText): void =>
    start(async () => {
      close();
      await show(read());
      return undefined;
    });

  const load = (accepted: Pending, force?: boolean): void =>
    start(async () => {
      const { layout, preview } = accepted;
      const input = {
        ...target,
        ...layout,
        only: accepted.only,
        partial: preview.refusal !== undefined,
        force,
      };
      try {
        const { changeCount, notes } = await warnIfCutOff(call('layout.load', input));
        close();
        const text = changeCount > 0 ? t('loaded') : t('nothingToChange');
        return { text, notes, isStillTrue: watchContents(keyboard.id) };
      } catch (error) {
        if (hasCode(error, 'preview-outdated')) await showAgain(layout);
        else if (!needsForce(error)) close();
        return askFirst(() => load(accepted, true))(error);
      }
    });

  // An undo, or an edit in another tab, changes what the file differs from.
  const refresh = useLatest(() => {
    if (!pending) return;
    const { layout } = pending;
    start(async () => {
      await showAgain(layout);
      return undefined;
    });
  });
  useEffect(() => refresh.current(), [refresh, keyboard.edits, only]);
  // If the user chooses other parts while a preview is on its way, the next is asked for after it.
  const isStale = pending !== undefined && pending.only !== only;
  const isDue = isStale && task.status === 'idle';
  useEffect(() => void (isDue && refresh.current()), [refresh, isDue]);

  return {
    pending,
    foreign,
    chosen,
    setChosen,
    isNoneChosen,
    isStale,
    open,
    openLink,
    load,
    close,
    riskQuestion,
  };
}
