import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LayoutLabel } from '../../../protocol/definitions/types';
import { translateLabel } from '../../i18n/labels';
import { Dropdown, Toggle } from '../../ui/controls';
import { Row } from '../../ui/Rows';

interface LayoutOptionRowsProps {
  readonly labels: readonly LayoutLabel[];
  readonly choices: readonly number[];
  readonly onChange: (option: number, choice: number) => void;
}

export function LayoutOptionRows({ labels, choices, onChange }: LayoutOptionRowsProps): ReactNode {
  const { t } = useTranslation();
  return labels.map((label, option) => {
    const chosen = choices[option] ?? 0;
    const [title = '', ...names] = [label].flat().map((text) => translateLabel(t, text));
    return (
      <Row key={option} label={title}>
        {(labelId) =>
          typeof label === 'string' ? (
            <Toggle
              labelId={labelId}
              value={chosen === 1}
              onChange={(isOn) => onChange(option, Number(isOn))}
            />
          ) : (
            <Dropdown
              labelId={labelId}
              value={chosen}
              choices={names.map((name, value) => ({ label: name, value }))}
              onChange={(choice) => onChange(option, choice)}
            />
          )
        }
      </Row>
    );
  });
}
