import Slider from '@mui/material/Slider';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Rgb, toHex } from '../../ui/color';
import { ColorPicker } from '../../ui/ColorPicker';
import { Dropdown, Toggle } from '../../ui/controls';
import { FileButton } from '../../ui/FileDrop';
import { Row, Rows } from '../../ui/Rows';

const CHOICES = ['A', 'B', 'C'].map((label, value) => ({ label, value }));
const ACCENT: Rgb = [0xad, 0x70, 0x70];

/** One of each control, with the value that it reports. None of them reaches a keyboard. */
export function ControlSamples(): ReactNode {
  const { t } = useTranslation('debug');
  const [isOn, setOn] = useState(false);
  const [choice, setChoice] = useState(0);
  const [level, setLevel] = useState(128);
  const [color, setColor] = useState(ACCENT);
  const [fileName, setFileName] = useState<string>();
  const sample = (name: string, value: unknown, control: (id: string) => ReactNode): ReactNode => (
    <Row label={t(`controls.${name}`)} hint={<code>{JSON.stringify(value ?? null)}</code>}>
      {control}
    </Row>
  );
  return (
    <Rows>
      {sample('toggle', isOn, (id) => (
        <Toggle labelId={id} value={isOn} onChange={setOn} />
      ))}
      {sample('dropdown', choice, (id) => (
        <Dropdown labelId={id} value={choice} choices={CHOICES} onChange={setChoice} />
      ))}
      {sample('slider', level, (id) => (
        <Slider
          aria-labelledby={id}
          max={255}
          value={level}
          sx={{ width: 240 }}
          onChange={(_, value) => setLevel(value)}
        />
      ))}
      {sample('color', toHex(color), (id) => (
        <ColorPicker labelId={id} value={color} onChange={setColor} />
      ))}
      {sample('file', fileName, () => (
        <FileButton label={t('devices:chooseFile')} onFiles={([file]) => setFileName(file?.name)} />
      ))}
    </Rows>
  );
}
