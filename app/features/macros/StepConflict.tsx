import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Direction } from '../../../protocol/features/undo/stack';
import type { StepRequest } from '../../../protocol/hub/edit';
import { macroFormatOf } from '../../../protocol/macros';
import type { ProblemParams } from '../../../protocol/problem';
import { useHost } from '../../keycodes/host-layout';
import type { PaneProps } from '../../workbench/pane';
import { VersionsDialog } from './VersionsDialog';

interface StepConflictProps extends PaneProps {
  readonly direction: Direction;
  /** The parameters of the hub's `macro-changed` refusal. */
  readonly params: ProblemParams;
  readonly onReplace: (expected: StepRequest['expected']) => void;
  readonly onClose: () => void;
}

/** Asks before an undo or a redo replaces a macro that this page did not save. */
export default function StepConflict(props: StepConflictProps): ReactNode {
  const { keyboard, direction, params, onReplace, onClose } = props;
  const { t } = useTranslation('macros');
  const host = useHost();
  const index = Number(params.index);
  const [held, wanted] = [params.heldScript?.toString(), params.wantedScript?.toString()];
  const shown = (script?: string): string | undefined =>
    script && host ? host.showScript(script, macroFormatOf(keyboard)) : script;
  const choose = (): void => onReplace({ index, script: held ?? null });
  return (
    <VersionsDialog
      title={t('conflict.stepTitle', { index })}
      detail={t('conflict.stepDetail')}
      versions={[
        { label: t('conflict.held'), script: shown(held) },
        { label: t(`conflict.after.${direction}`), script: shown(wanted) },
      ]}
      choices={[{ label: t('replace'), choose }]}
      onClose={onClose}
    />
  );
}
