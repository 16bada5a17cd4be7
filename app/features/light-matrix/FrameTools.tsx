import CopyIcon from 'lucide-react/icons/copy';
import EraserIcon from 'lucide-react/icons/eraser';
import MinusIcon from 'lucide-react/icons/minus';
import PlayIcon from 'lucide-react/icons/play';
import PlusIcon from 'lucide-react/icons/plus';
import SquareIcon from 'lucide-react/icons/square';
import TrashIcon from 'lucide-react/icons/trash';
import type { LucideIcon } from 'lucide-react/types';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Tool } from '../../media/Tool';
import { Dropdown } from '../../ui/controls';
import type { Editor } from './editor';
import styles from './LightMatrix.module.css';
import {
  addFrame,
  copyFrame,
  deleteAll,
  deleteFrame,
  isFull,
  resetFrame,
  type Edit,
} from './model';
import { Zoom } from './Zoom';

const RATES = [5, 10, 15, 20].map((value) => ({ value, label: String(value) }));

interface FrameToolsProps {
  readonly editor: Editor;
  readonly disabled: boolean;
  readonly isPlaying: boolean;
  readonly onPlay: (isPlaying: boolean) => void;
}

export function FrameTools({ editor, disabled, isPlaying, onPlay }: FrameToolsProps): ReactNode {
  const { t } = useTranslation('light-matrix');
  const { drawing } = editor;
  const fpsId = useId();
  const tool = (label: string, icon: LucideIcon, edit: Edit, isOff = false): ReactNode => (
    <Tool {...{ label, icon }} disabled={disabled || isOff} onClick={() => editor.edit(edit)} />
  );
  return (
    <div className={styles.bar}>
      <Tool
        variant="outlined"
        label={isPlaying ? t('stop') : t('play')}
        icon={isPlaying ? SquareIcon : PlayIcon}
        onClick={() => onPlay(!isPlaying)}
      />
      <span className={styles.rate}>
        <span id={fpsId}>{t('fps')}</span>
        <Dropdown
          labelId={fpsId}
          value={drawing.fps}
          choices={RATES}
          disabled={disabled}
          onChange={(fps) => editor.edit((now) => ({ ...now, fps }))}
        />
      </span>
      <Zoom />
      <output aria-label={t('position')} aria-live="off" className={styles.position}>
        {drawing.index + 1}/{drawing.frames.length}
      </output>
      {tool(t('add'), PlusIcon, addFrame, isFull(drawing))}
      {tool(t('copy'), CopyIcon, copyFrame, isFull(drawing))}
      {tool(t('reset'), EraserIcon, resetFrame)}
      {tool(t('delete'), MinusIcon, deleteFrame)}
      {tool(t('deleteAll'), TrashIcon, deleteAll)}
    </div>
  );
}
