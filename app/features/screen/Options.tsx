import Slider from '@mui/material/Slider';
import TrashIcon from 'lucide-react/icons/trash';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { ScreenFileType } from '../../../protocol/formats/device-config';
import { TRANSITIONS } from '../../../protocol/formats/screen-file';
import { Tool } from '../../media/Tool';
import { Dropdown, type Choice } from '../../ui/controls';
import type { ChangeComposition, Composition, Item } from './composition';
import styles from './Screen.module.css';
import { orientationsOf, type ToolName } from './tools';

const INTERVALS = [5, 10, 15, 30].map((value) => ({ value, label: `${value} S` }));

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly Choice<Value>[];
  readonly disabled: boolean;
  readonly onChange: (value: Value) => void;
}

function Field<Value>({ label, ...dropdown }: FieldProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <span id={id}>{label}</span>
      <Dropdown labelId={id} {...dropdown} />
    </div>
  );
}

interface OptionsProps {
  readonly tool: ToolName;
  readonly types: readonly ScreenFileType[];
  readonly type: ScreenFileType;
  readonly composition: Composition;
  readonly change: ChangeComposition;
  readonly frameCount: number;
  readonly disabled: boolean;
  /** For changes that may give the screen another shape. */
  readonly reshape: (change: Partial<Composition>) => void;
}

export function Options(props: OptionsProps): ReactNode {
  const { tool, types, type, composition, change, frameCount, disabled, reshape } = props;
  const { t } = useTranslation('screen');
  const { slideshow, items } = composition;
  const orientations = orientationsOf(type);
  const item = items.find(({ id }) => id === composition.selectedId);
  const changeItem = (news: Partial<Item>): void =>
    change({ items: items.map((other) => (other === item ? { ...item, ...news } : other)) });
  const sourceFrames = composition.media[0]?.delaysMs.length ?? 0;
  return (
    <div className={styles.options}>
      <Field
        label={t('exportType')}
        value={composition.typeIndex}
        choices={types.map(({ label }, value) => ({ value, label: t(`label.${label}`, label) }))}
        disabled={disabled}
        onChange={(typeIndex) => reshape({ typeIndex, orientationIndex: 0 })}
      />
      {orientations.length > 1 && (
        <Field
          label={t('orientation')}
          value={composition.orientationIndex}
          choices={orientations.map(({ quarterTurns }, value) => ({
            value,
            label: `${quarterTurns * 90}°`,
          }))}
          disabled={disabled}
          onChange={(orientationIndex) => reshape({ orientationIndex })}
        />
      )}
      {sourceFrames > frameCount && (
        <>
          <Field
            label={t('shortening.label')}
            value={composition.shortening}
            choices={(['thin', 'cut'] as const).map((value) => ({
              value,
              label: t(`shortening.${value}`),
            }))}
            disabled={disabled}
            onChange={(shortening) => change({ shortening })}
          />
          <small>{t('shortening.note', { kept: frameCount, all: sourceFrames })}</small>
        </>
      )}
      {tool === 'slider' && (
        <>
          <Field
            label={t('interval')}
            value={slideshow.seconds}
            choices={INTERVALS}
            disabled={disabled}
            onChange={(seconds) => change({ slideshow: { ...slideshow, seconds } })}
          />
          <Field
            label={t('transition.label')}
            value={slideshow.transition}
            choices={Object.entries(TRANSITIONS).map(([name, value]) => ({
              value,
              label: t(`transition.${name}`),
            }))}
            disabled={disabled}
            onChange={(transition) => change({ slideshow: { ...slideshow, transition } })}
          />
        </>
      )}
      {item && (
        <div role="group" aria-label={item.media.file.name} className={styles.item}>
          <header>
            <b>{item.media.file.name}</b>
            <Tool
              label={t('remove')}
              icon={TrashIcon}
              disabled={disabled}
              onClick={() => change({ items: items.filter((other) => other !== item) })}
            />
          </header>
          <Field
            label={t('animation.label')}
            value={item.animation}
            choices={([0, 1, 2] as const).map((value) => ({
              value,
              label: t(`animation.${value}`),
            }))}
            disabled={disabled}
            onChange={(animation) => changeItem({ animation })}
          />
          <div className={styles.field}>
            <span>{t('opacity')}</span>
            <div className={styles.opacity}>
              <Slider
                size="small"
                aria-label={t('opacity')}
                step={5}
                value={Math.round(item.alpha * 100)}
                disabled={disabled}
                onChange={(_, percent) => changeItem({ alpha: percent / 100 })}
              />
              <span aria-hidden>{Math.round(item.alpha * 100)}%</span>
            </div>
          </div>
        </div>
      )}
    </div>
  );
}
