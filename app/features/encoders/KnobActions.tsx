import CircleDotIcon from 'lucide-react/icons/circle-dot';
import RotateCcwIcon from 'lucide-react/icons/rotate-ccw';
import RotateCwIcon from 'lucide-react/icons/rotate-cw';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { encoderProblems } from '../../../protocol/features/encoders/problems';
import { useKeyName } from '../../keycodes/use-key-name';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { Icon } from '../../ui/Icon';
import { ProblemAlert } from '../../ui/ProblemAlert';
import type { PaneProps } from '../../workbench/pane';
import styles from './KnobActions.module.css';
import type { Knob } from './use-knob';

const ICONS = { counterclockwise: RotateCcwIcon, clockwise: RotateCwIcon, press: CircleDotIcon };

interface KnobActionsProps extends PaneProps {
  readonly keycodes: Keycodes;
  readonly knob: Knob;
}

/** What the selected knob does, and which of its actions the palette sets. */
export default function KnobActions({ keyboard, keycodes, knob }: KnobActionsProps): ReactNode {
  const { t } = useTranslation('keymap');
  const nameOf = useKeyName(keycodes);
  const group = useId();
  const { encoders } = keyboard;
  return (
    <div data-palette-header>
      {encoders?.status === 'unsupported' && (
        <ProblemAlert severity="info" problem={encoderProblems.problem('no-encoder-map')} />
      )}
      {encoders?.status === 'failed' && <ProblemAlert problem={encoders.problem} />}
      {knob.action && (
        <div
          role="radiogroup"
          aria-label={t('encoder', { encoder: knob.encoder })}
          className={styles.actions}
        >
          {knob.actions.map((action) => {
            const value = knob.keycodeOf(action);
            const isRead = value !== undefined;
            return (
              <label key={action} title={isRead ? keycodes.explain(keycodes.describe(value)) : ''}>
                <input
                  type="radio"
                  name={group}
                  checked={action === knob.action}
                  onChange={() => knob.select(action)}
                />
                <Icon icon={ICONS[action]} size={16} />
                <span>{t(action)}</span> <b>{isRead ? nameOf(value) : '…'}</b>
              </label>
            );
          })}
        </div>
      )}
    </div>
  );
}
