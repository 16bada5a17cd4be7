import type { Direction } from '../../../protocol/features/undo/stack';
import type { Drawing, Edit } from './model';

const MAX_STEPS = 200;

export interface History {
  readonly drawing: Drawing;
  readonly undo: readonly Drawing[];
  readonly redo: readonly Drawing[];
  /** The drag that made the last edit. */
  readonly stroke?: symbol;
}

/** Edits of one `stroke` are undone together. */
export function applyEdit(history: History, edit: Edit, stroke?: symbol): History {
  const drawing = edit(history.drawing);
  if (drawing === history.drawing) return history;
  const isSameStep = stroke !== undefined && stroke === history.stroke;
  const undo = isSameStep ? history.undo : [...history.undo, history.drawing].slice(-MAX_STEPS);
  return { drawing, undo, redo: [], stroke };
}

export function step(history: History, direction: Direction): History {
  const { drawing: left, undo, redo } = history;
  const drawing = history[direction].at(-1);
  if (!drawing) return history;
  return direction === 'undo'
    ? { drawing, undo: undo.slice(0, -1), redo: [...redo, left] }
    : { drawing, undo: [...undo, left], redo: redo.slice(0, -1) };
}
