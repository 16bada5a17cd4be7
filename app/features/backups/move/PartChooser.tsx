import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import NativeSelect from '@mui/material/NativeSelect';
import Popover from '@mui/material/Popover';
import ChevronDownIcon from 'lucide-react/icons/chevron-down';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Portion } from '../../../../protocol/layout/only';
import { Icon } from '../../../ui/Icon';
import styles from './Move.module.css';
import { type Choosable, type Chosen, isNothing, NOTHING, textOf } from './parts';

interface PartChooserProps {
  readonly choosable: Choosable;
  readonly layerCount: number;
  /** Undefined for everything. */
  readonly chosen: Chosen | undefined;
  readonly onChange: (chosen: Chosen | undefined) => void;
}

/** Lets the user take only some layers or parts of a layout, and put a layer on another. */
export function PartChooser({
  choosable,
  layerCount,
  chosen,
  onChange,
}: PartChooserProps): ReactNode {
  const { t } = useTranslation('move');
  const [anchor, setAnchor] = useState<HTMLElement>();
  const { whole } = choosable;
  const { parts, layers } = chosen ?? whole;
  const destinations = [...Array(layerCount).keys()];
  const change = (next: Chosen): void =>
    onChange(textOf(next) === textOf(whole) ? undefined : next);

  /** A layer of the keyboard takes one of the file's, so the one that had it is no longer taken. */
  function place(from: number, to: number | undefined): void {
    const others = layers.filter((each) => each.from !== from && each.to !== to);
    change({ parts, layers: to === undefined ? others : [...others, { from, to }] });
  }
  const freeFor = (from: number): number =>
    [from, ...destinations].find(
      (to) => to < layerCount && !layers.some((each) => each.to === to),
    ) ?? layerCount - 1;
  const nameOf = (part: Portion): string =>
    part === 'lighting' || part === 'menus' ? t(part) : t(`saving:changes.${part}`);
  const box = (label: string, isOn: boolean, set: (isOn: boolean) => void): ReactNode => (
    <FormControlLabel
      label={label}
      slotProps={{ typography: { variant: 'body2' } }}
      control={<Checkbox size="small" checked={isOn} onChange={(_, on) => set(on)} />}
    />
  );

  if (isNothing(whole)) return null;
  return (
    <>
      <Button
        aria-haspopup="dialog"
        aria-expanded={anchor !== undefined}
        endIcon={<Icon icon={ChevronDownIcon} />}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {chosen ? t('takeSome') : t('takeAll')}
      </Button>
      <Popover
        open={anchor !== undefined}
        anchorEl={anchor}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
        slotProps={{
          paper: { role: 'dialog', 'aria-label': t('take'), className: styles.chooser },
        }}
        onClose={() => setAnchor(undefined)}
      >
        <div>{box(t('everything'), !chosen, (isOn) => onChange(isOn ? undefined : NOTHING))}</div>
        {choosable.layers.map((layer) => {
          const to = layers.find(({ from }) => from === layer)?.to;
          return (
            <div key={layer}>
              {box(
                choosable.layerNames?.[layer] || t('saving:changes.layer', { layer }),
                to !== undefined,
                (isOn) => place(layer, isOn ? freeFor(layer) : undefined),
              )}
              {to !== undefined && (
                <NativeSelect
                  value={to}
                  disableUnderline
                  inputProps={{ 'aria-label': t('onto', { layer }) }}
                  onChange={({ target }) => place(layer, Number(target.value))}
                >
                  {destinations.map((each) => (
                    <option key={each} value={each}>
                      {t('ontoLayer', { layer: each })}
                    </option>
                  ))}
                </NativeSelect>
              )}
            </div>
          );
        })}
        {whole.parts.map((part) => (
          <div key={part}>
            {box(nameOf(part), parts.includes(part), (isOn) =>
              change({
                layers,
                parts: isOn ? [...parts, part] : parts.filter((each) => each !== part),
              }),
            )}
          </div>
        ))}
      </Popover>
    </>
  );
}
