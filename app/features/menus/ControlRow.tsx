import type { ReactNode } from 'react';
import type { MenuModel } from '../../../protocol/definitions/menus/model';
import type { Control } from '../../../protocol/definitions/menus/types';
import { Row } from '../../ui/Rows';
import type { PaneProps } from '../../workbench/pane';
import { ButtonControl } from './ButtonControl';
import {
  ColorControl,
  DropdownControl,
  KeycodeControl,
  LabelControl,
  ToggleControl,
} from './fields';
import { RangeControl } from './RangeControl';
import { useControl } from './use-control';

interface ControlRowProps extends PaneProps {
  readonly model: MenuModel;
  readonly control: Exclude<Control, { type: 'color-palette' }>;
  /** The user has changed this colour. */
  readonly onColor: () => void;
}

export function ControlRow({ keyboard, model, control, onColor }: ControlRowProps): ReactNode {
  const { label, reason } = useControl(keyboard, control);

  function field(labelId: string): ReactNode {
    const props = { keyboard, labelId };
    switch (control.type) {
      case 'toggle':
      case 'flag':
        return <ToggleControl {...props} control={control} />;
      case 'range':
        return <RangeControl {...props} control={control} model={model} />;
      case 'dropdown':
        return <DropdownControl {...props} control={control} />;
      case 'color':
        return <ColorControl {...props} control={control} onTouch={onColor} />;
      case 'keycode':
        return <KeycodeControl {...props} control={control} />;
      case 'button':
        return <ButtonControl {...props} control={control} />;
      case 'label':
        return <LabelControl {...props} control={control} />;
    }
  }

  return (
    <Row label={label} hint={reason}>
      {field}
    </Row>
  );
}
