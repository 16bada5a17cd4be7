import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Bytes, Control } from '../../../protocol/definitions/menus/types';
import { bytesIn } from '../../../protocol/definitions/menus/values';
import type { ControlValue } from '../../../protocol/features/menus/change';
import { menuProblems } from '../../../protocol/features/menus/problems';
import { run } from '../../connection/store';
import { translateLabel } from '../../i18n/labels';
import { useProblemText } from '../../i18n/use-problem-text';
import { closeToast, type Toast } from '../../ui/toasts';

export interface ControlProps<Own extends Control = Control> {
  readonly keyboard: ReadyKeyboard;
  readonly control: Own;
  readonly labelId: string;
}

interface ControlState {
  readonly label: string;
  /** Undefined while there is no value to show. */
  readonly bytes: Bytes | undefined;
  /** Why the control is disabled. */
  readonly reason: string | undefined;
  set(value: ControlValue, isOngoing?: boolean): Promise<boolean>;
}

/** The message about a value that was not taken is out of date once the keyboard takes one. */
const saysNotTaken = (toast: Toast): boolean =>
  toast.severity === 'error' && ['lights-off', 'value-not-taken'].includes(toast.problem.code);

export function useControl(keyboard: ReadyKeyboard, control: Control): ControlState {
  const { t } = useTranslation();
  const problemText = useProblemText();
  const { id, menuValues = {} } = keyboard;
  const label = translateLabel(t, control.label);
  const isLacking = menuValues[control.slot.address] === null && control.type !== 'button';
  const problem = menuProblems.problem('control-not-handled', { label });
  return {
    label,
    bytes: bytesIn(menuValues, control),
    reason: isLacking ? problemText(problem) : undefined,
    async set(value, isOngoing) {
      const isSet = await run('menus.set', { keyboard: id, control: control.id, value, isOngoing });
      if (isSet && !isOngoing) closeToast(saysNotTaken);
      return isSet;
    },
  };
}
