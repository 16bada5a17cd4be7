import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import Redo2Icon from 'lucide-react/icons/redo-2';
import Undo2Icon from 'lucide-react/icons/undo-2';
import type { LucideIcon } from 'lucide-react/types';
import { lazy, type ReactNode, useCallback, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Direction } from '../../../protocol/features/undo/stack';
import type { EditSubject, StepRequest } from '../../../protocol/hub/edit';
import { hasCode, type ProblemParams } from '../../../protocol/problem';
import { call, useConnection } from '../../connection/store';
import { Boundary } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import { showError, showToast } from '../../ui/toasts';
import { useLatest } from '../../ui/use-latest';
import type { PaneProps } from '../../workbench/pane';
import { directionOf } from '../../workbench/shortcuts';
import { closeOutdatedToasts } from './outdated-toasts';
import { useEditWords } from './use-edit-words';

const StepConflict = lazy(() => import('../macros/StepConflict'));

export const UNDO_ICONS: Record<Direction, LucideIcon> = {
  undo: Undo2Icon,
  redo: Redo2Icon,
};
const SHORTCUTS: Record<Direction, string> = {
  undo: 'Control+Z Meta+Z',
  redo: 'Control+Shift+Z Meta+Shift+Z Control+Y',
};

interface Conflict {
  readonly direction: Direction;
  readonly params: ProblemParams;
}

/** A step moves its edit to the other direction. */
function subjectJustTaken(id: string, direction: Direction): EditSubject | undefined {
  const keyboard = useConnection.getState().hub?.keyboards[id];
  if (keyboard?.status !== 'ready') return undefined;
  return keyboard.edits?.subjects[direction === 'undo' ? 'redo' : 'undo'];
}

export function UndoButtons({ keyboard }: PaneProps): ReactNode {
  const { id, edits } = keyboard;
  const { t } = useTranslation('undo');
  const [conflict, setConflict] = useState<Conflict>();
  const wordsOf = useEditWords(keyboard);
  const latestWordsOf = useLatest(wordsOf);
  useEffect(closeOutdatedToasts, []);

  const step = useCallback(
    async (direction: Direction, expected?: StepRequest['expected']) => {
      try {
        const kind = await call(`edits.${direction}`, { keyboard: id, ownOnly: true, expected });
        // What changed may be on another layer or in another pane.
        const what = latestWordsOf.current(kind, subjectJustTaken(id, direction));
        showToast({ severity: 'info', text: t(`done.${direction}`, { replace: { what } }) });
      } catch (error) {
        if (!hasCode(error, 'macro-changed')) return showError(error);
        setConflict({ direction, params: error.problem.params });
      }
    },
    [id, t, latestWordsOf],
  );

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const direction = directionOf(event);
      if (!direction) return;
      event.preventDefault();
      if (!event.repeat) void step(direction);
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [step]);

  const buttons = (['undo', 'redo'] as const).map((direction) => {
    const kind = edits?.[direction];
    const what = kind && wordsOf(kind, edits?.subjects[direction]);
    return (
      <Tooltip
        key={direction}
        title={what ? t(`next.${direction}`, { replace: { what } }) : t(`none.${direction}`)}
      >
        {/* Not `disabled`: the button would drop the focus with its last step. */}
        <IconButton
          aria-disabled={!kind}
          aria-keyshortcuts={SHORTCUTS[direction]}
          sx={{ color: kind ? 'text.primary' : 'text.disabled' }}
          onClick={() => kind && void step(direction)}
        >
          <Icon icon={UNDO_ICONS[direction]} />
        </IconButton>
      </Tooltip>
    );
  });

  return (
    <>
      {buttons}
      {conflict && (
        <Boundary fallback={null}>
          <StepConflict
            {...conflict}
            keyboard={keyboard}
            onReplace={(expected) => void step(conflict.direction, expected)}
            onClose={() => setConflict(undefined)}
          />
        </Boundary>
      )}
    </>
  );
}
