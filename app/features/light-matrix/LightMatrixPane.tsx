import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { DeviceConfig } from '../../../protocol/formats/device-config';
import { encodeTabml, type LightMatrix } from '../../../protocol/formats/tabml';
import { Tool } from '../../media/Tool';
import type { Rgb } from '../../ui/color';
import { ColorPicker, Swatches } from '../../ui/ColorPicker';
import { ProblemAlert } from '../../ui/ProblemAlert';
import type { PaneProps } from '../../workbench/pane';
import { SaveBar } from '../transfers/SaveBar';
import { UNDO_ICONS } from '../undo/UndoButtons';
import { editorOf } from './editor';
import { FileTools } from './FileTools';
import { FrameList } from './FrameList';
import { FrameTools } from './FrameTools';
import { LightGrid } from './LightGrid';
import styles from './LightMatrix.module.css';
import { animationOf } from './model';
import { useShortcuts } from './use-shortcuts';

const PRESETS: readonly Rgb[] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
  [255, 0, 255],
  [0, 255, 255],
];

interface LightMatrixPaneProps extends PaneProps {
  readonly config: DeviceConfig;
  readonly matrix: LightMatrix;
}

export default function LightMatrixPane({
  keyboard,
  config,
  matrix,
}: LightMatrixPaneProps): ReactNode {
  const { t } = useTranslation('light-matrix');
  const store = editorOf(keyboard, matrix);
  const editor = useStore(store);
  const [isPlaying, setPlaying] = useState(false);
  const colorId = useId();
  const grid = useRef<HTMLDivElement>(null);
  const { drawing, select, follow } = editor;
  useShortcuts(editor, isPlaying);

  useEffect(() => {
    follow();
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [follow]);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => select(store.getState().drawing.index + 1), 1000 / drawing.fps);
    return () => clearInterval(timer);
  }, [isPlaying, drawing.fps, select, store]);

  const color = { value: editor.color, onChange: editor.setColor };
  return (
    <div className={styles.pane}>
      {editor.storageProblem && <ProblemAlert severity="warning" problem={editor.storageProblem} />}
      <div className={styles.workspace}>
        <div className={styles.paints}>
          <span id={colorId}>{t('color')}</span>
          <ColorPicker labelId={colorId} presets={PRESETS} disabled={isPlaying} {...color} />
          <fieldset disabled={isPlaying}>
            <Swatches colors={PRESETS} toRgb={(rgb) => rgb} {...color} />
          </fieldset>
          {(['undo', 'redo'] as const).map((direction) => (
            <Tool
              key={direction}
              label={t(direction)}
              icon={UNDO_ICONS[direction]}
              disabled={isPlaying || editor[direction].length === 0}
              onClick={() => editor.step(direction)}
            />
          ))}
        </div>
        <LightGrid editor={editor} disabled={isPlaying} gridRef={grid} />
        <FileTools editor={editor} config={config} disabled={isPlaying} />
      </div>
      <FrameTools editor={editor} disabled={isPlaying} isPlaying={isPlaying} onPlay={setPlaying} />
      <FrameList editor={editor} disabled={isPlaying} onClicked={() => grid.current?.focus()} />
      <SaveBar
        keyboard={keyboard}
        kind="lights"
        content={[drawing.frames, drawing.fps]}
        getBytes={() => encodeTabml(animationOf(drawing))}
      >
        {t('kept')}
      </SaveBar>
    </div>
  );
}
