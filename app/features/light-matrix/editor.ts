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
import type { Rgb } from '../../ui/color';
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
  /** Selects a frame. That is not an edit, so it is neither undone nor stored. */
  readonly select: (index: number) => void;
  /** Takes in what another tab has stored. All tabs edit one drawing. */
  readonly follow: () => void;
}

const editors = new Map<string, StoreApi<Editor>>();

/**
 * There is one editor for each model, since a keyboard's id changes with its port and with the
 * connection.
 */
export function editorOf(ids: UsbIds, matrix: LightMatrix): StoreApi<Editor> {
  const key = `keywright-lights:${formatUsbIds(ids)}:${matrix.cols}x${matrix.rows}`;
  const editor = editors.get(key) ?? createEditor(key, matrix);
  editors.set(key, editor);
  return editor;
}

/** All that other tabs do between two edits of this one is one step of undo. */
const ELSEWHERE = Symbol('elsewhere');

export function createEditor(key: string, matrix: LightMatrix): StoreApi<Editor> {
  return createStore<Editor>((set, get) => {
    /** The stored text as this tab last read or wrote it. */
    let known: string | undefined;

    /**
     * Reads the stored drawing. The result is empty if it has not changed since this tab last saw
     * it.
     */
    function readStoredChange(): Partial<Pick<Editor, 'drawing' | 'storageProblem'>> {
      try {
        const text = localStorage.getItem(key);
        if (text === null || text === known) return {};
        known = text;
        const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
        return { drawing: drawingOf(matrix, parseTabml(tabmlFileName(matrix), bytes, matrix)) };
      } catch (error) {
        const { cause } = toProblem(error);
        const storageProblem = cause
          ? withCause(lightProblems.problem('draft-unusable'), cause)
          : lightProblems.problem('draft-not-kept');
        return { storageProblem };
      }
    }

    function store(drawing: Drawing): Problem | undefined {
      const bytes = encodeTabml(animationOf(drawing));
      const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
      try {
        localStorage.setItem(key, text);
        known = text;
        return undefined;
      } catch {
        return lightProblems.problem('draft-not-kept');
      }
    }

    function follow(): void {
      const { drawing, storageProblem } = readStoredChange();
      if (storageProblem) set({ storageProblem });
      if (!drawing) return;
      const last = drawing.frames.length - 1;
      const replace: Edit = ({ index }) => selectFrame(drawing, Math.min(index, last));
      set({ ...applyEdit(get(), replace, ELSEWHERE), storageProblem });
    }

    function change(next: (history: History) => History): void {
      // This tab misses storage events while it is frozen or shows another pane, so it catches up
      // before each edit.
      follow();
      const history = next(get());
      if (history.drawing === get().drawing) return;
      set({ stroke: undefined, ...history, storageProblem: store(history.drawing) });
    }

    return {
      drawing: drawingOf(matrix),
      ...readStoredChange(),
      undo: [],
      redo: [],
      color: [255, 0, 0],
      setColor: (color) => set({ color }),
      edit: (edit, stroke) => change((history) => applyEdit(history, edit, stroke)),
      step: (direction) => change((history) => step(history, direction)),
      select: (index) => set({ drawing: selectFrame(get().drawing, index) }),
      follow,
    };
  });
}
