import Checkbox from '@mui/material/Checkbox';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import {
  CUSTOM_ENCODERS,
  ENCODER_ACTIONS,
} from '../../../protocol/definitions/menus/custom-features';
import { controlsOf } from '../../../protocol/definitions/menus/model';
import type { Control, ControlOf, Menu } from '../../../protocol/definitions/menus/types';
import { isOn } from '../../../protocol/definitions/menus/values';
import { menuProblems } from '../../../protocol/features/menus/problems';
import { translateLabel } from '../../i18n/labels';
import { ProblemAlert } from '../../ui/ProblemAlert';
import type { PaneProps } from '../../workbench/pane';
import { DropdownControl, KeycodeControl } from './fields';
import styles from './Menus.module.css';
import { useControl } from './use-control';

/** A bit mask of the first five modes, which is shown until the keyboard's own is read. */
const USUAL_MODES = 31;

export function CustomFeatures({ keyboard, menu }: PaneProps & { menu: Menu }): ReactNode {
  const { t } = useTranslation('menus');
  const id = useId();
  const controls = controlsOf(menu);
  const all = <Type extends Control['type']>(type: Type): ControlOf<Type>[] =>
    controls.filter((control): control is ControlOf<Type> => control.type === type);

  const heading = (name: string, own: readonly Control[]): ReactNode => {
    const label = t(`features.${name}`);
    const lacks = own.some(({ slot }) => keyboard.menuValues?.[slot.address] === null);
    // The headings end with a colon, which a sentence must not have.
    const problem = menuProblems.problem('control-not-handled', { label: label.slice(0, -1) });
    return (
      <>
        <h2 id={`${id}${name}`}>{label}</h2>
        <p>{t(`features.${name}Hint`)}</p>
        {lacks && <ProblemAlert severity="info" icon={false} problem={problem} />}
      </>
    );
  };

  return (
    <div className={styles.columns}>
      <div role="group" aria-labelledby={`${id}modes`}>
        {heading('modes', all('flag'))}
        <div className={styles.modes}>
          {all('flag').map((control) => (
            <Mode key={control.id} {...{ keyboard, control }} />
          ))}
        </div>
      </div>
      <div className={styles.oled}>
        {all('dropdown').map((control) => (
          <div key={control.id}>
            {heading(control.name, [control])}
            <DropdownControl
              {...{ keyboard, control }}
              labelId={`${id}${control.name}`}
              unread={0}
            />
          </div>
        ))}
      </div>
      <div>
        {heading('encoders', all('keycode'))}
        <table className={styles.encoders} aria-labelledby={`${id}encoders`}>
          <thead>
            <tr>
              <td />
              {ENCODER_ACTIONS.map((action, col) => (
                <th key={action} id={`${id}col${col}`} scope="col">
                  {translateLabel(t, action)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {CUSTOM_ENCODERS.map((encoder, row) => (
              <tr key={encoder}>
                <th id={`${id}row${row}`} scope="row">
                  {translateLabel(t, encoder)}
                </th>
                {all('keycode')
                  .slice(row * ENCODER_ACTIONS.length, (row + 1) * ENCODER_ACTIONS.length)
                  .map((control, col) => (
                    <td key={control.id}>
                      <KeycodeControl
                        {...{ keyboard, control }}
                        labelId={`${id}row${row} ${id}col${col}`}
                        unread={0}
                        width="100%"
                      />
                    </td>
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Mode({ keyboard, control }: PaneProps & { control: ControlOf<'flag'> }): ReactNode {
  const { label, bytes, reason, set } = useControl(keyboard, control);
  return (
    <label>
      <Checkbox
        size="small"
        checked={!reason && isOn(control, bytes ?? [USUAL_MODES])}
        disabled={!bytes}
        onChange={(_, checked) => void set(checked)}
      />
      {label}
    </label>
  );
}
