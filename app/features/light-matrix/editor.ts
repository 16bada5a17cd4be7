import { createStore, type StoreApi } from 'zustand';
import type { Direction } from '../../../protocol/features/undo/stack';
import {
  encodeTabml,
  parseTabml,
  tabmlFileName,
  type LightMatrix,
} from '../../../protocol/formats/tabml';
import { toProblem, withCause, type Problem } from '../../../protocol/problem';
import { formatUsbIds, type UsbIds } from '../../../protocol/usb-id';
import type { Rgb } from '../../keyboard/color';
import { applyEdit, step, type History } from './history';
import { animationOf, drawingOf, selectFrame, type Drawing, type Edit } from './model';
import { lightProblems } from './problems';

export interface Editor extends History {
  readonly color: Rgb;
  /** Why the stored drawing could not be read or written. */
  readonly storageProblem?: Problem;
  readonly setColor: (color: Rgb) => void;
  readonly edit: (edit: Edit, stroke?: symbol) => void;
  readonly step: (direction: Direction) => void;
  /** Not an edit: it is neither undone nor stored. */
  readonly select: (index: number) => void;
}

const editors = new Map<string, StoreApi<Editor>>();

/** One per model, since a keyboard's id changes with its port and with the connection. */
export function editorOf(ids: UsbIds, matrix: LightMatrix): StoreApi<Editor> {
  const key = `keywright-lights:${formatUsbIds(ids)}:${matrix.cols}x${matrix.rows}`;
  const editor = editors.get(key) ?? createEditor(key, matrix);
  editors.set(key, editor);
  return editor;
}

function createEditor(key: string, matrix: LightMatrix): StoreApi<Editor> {
  return createStore<Editor>((set, get) => {
    const change = (history: History): void => {
      if (history.drawing === get().drawing) return;
      set({ stroke: undefined, ...history, storageProblem: store(key, history.drawing) });
    };
    return {
      ...restore(key, matrix),
      undo: [],
      redo: [],
      color: [255, 0, 0],
      setColor: (color) => set({ color }),
      edit: (edit, stroke) => change(applyEdit(get(), edit, stroke)),
      step: (direction) => change(step(get(), direction)),
      select: (index) => set({ drawing: selectFrame(get().drawing, index) }),
    };
  });
}

function store(key: string, drawing: Drawing): Problem | undefined {
  const bytes = encodeTabml(animationOf(drawing));
  try {
    localStorage.setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    return undefined;
  } catch {
    return lightProblems.problem('draft-not-kept');
  }
}

function restore(key: string, matrix: LightMatrix): Pick<Editor, 'drawing' | 'storageProblem'> {
  try {
    const text = localStorage.getItem(key);
    if (text === null) return { drawing: drawingOf(matrix) };
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    return { drawing: drawingOf(matrix, parseTabml(tabmlFileName(matrix), bytes, matrix)) };
  } catch (error) {
    const { cause } = toProblem(error);
    const storageProblem = cause
      ? withCause(lightProblems.problem('draft-unusable'), cause)
      : lightProblems.problem('draft-not-kept');
    return { drawing: drawingOf(matrix), storageProblem };
  }
}
