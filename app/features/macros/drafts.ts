import { create } from 'zustand';
import type { SeenMacro } from '../../../protocol/features/macros/edit';
import type { Direction } from '../../../protocol/features/undo/stack';
import type { Step } from '../../../protocol/macros';

/** What the editor shows. Its text is as the computer types it. */
export interface Content {
  readonly script: string;
  /** The recorder's own steps, which a script would join and split differently. */
  readonly steps?: readonly Step[];
}

/** One macro of one keyboard, as it is saved. */
export interface Slot {
  readonly keyboardId: string;
  readonly keyboardName: string;
  readonly index: number;
  /** The saved script, as the hub reported it. */
  readonly saved: SeenMacro;
  /** The saved script, as the editor shows it in the computer's keyboard layout. */
  readonly shown: string;
}

export interface Draft extends Content {
  /** The macro as it was when this edit began. A save may replace that and nothing else. */
  readonly slot: Slot;
}

export interface Desk {
  readonly index: number;
  readonly mode: 'recorder' | 'script';
  /** The unsaved edit of the chosen macro. */
  readonly draft?: Draft;
  /** Edits that were unsaved when another macro was chosen, newest first. */
  readonly setAside: readonly Draft[];
  readonly undo: readonly Content[];
  readonly redo: readonly Content[];
  /** The recording or the run of typing that made the last edit. */
  readonly stroke?: symbol;
  /** Whether the pane is on screen, and shows these drafts itself. */
  readonly isOpen: boolean;
}

const MAX_UNDO_STEPS = 200;
const NO_HISTORY = { undo: [], redo: [], stroke: undefined };
const FRESH: Desk = { index: 0, mode: 'recorder', setAside: [], isOpen: false, ...NO_HISTORY };

/**
 * The sessions are kept by keyboard id, so that they outlive the pane and a replug. They are never
 * stored, because macros may hold secrets.
 */
export const useDesks = create<Record<string, Desk>>(() => ({}));

export const deskOf = (id: string): Desk => useDesks.getState()[id] ?? FRESH;

export const useDesk = (id: string): Desk => useDesks((desks) => desks[id] ?? FRESH);

export const draftsOf = ({ draft, setAside }: Desk): readonly Draft[] =>
  draft ? [draft, ...setAside] : setAside;

export const hasDrafts = (desks: Record<string, Desk>): boolean =>
  Object.values(desks).some((desk) => draftsOf(desk).length > 0);

export function changeDesk(id: string, change: (desk: Desk) => Partial<Desk>): void {
  const desk = deskOf(id);
  useDesks.setState({ [id]: { ...desk, ...change(desk) } });
}

/**
 * Opens another macro in the editor. An unsaved edit of the previous one is set aside, and can be
 * brought back.
 */
export function chooseMacro(id: string, index: number): void {
  changeDesk(id, (desk) =>
    index === desk.index
      ? {}
      : { index, draft: undefined, setAside: draftsOf(desk), ...NO_HISTORY },
  );
}

/** Puts a draft into the editor. The one that was there is set aside in its turn. */
export function bringBack(draft: Draft): void {
  const { keyboardId, index } = draft.slot;
  changeDesk(keyboardId, (desk) => {
    const setAside = draftsOf(desk).filter((each) => each !== draft);
    return desk.draft === draft ? {} : { index, draft, setAside, ...NO_HISTORY };
  });
}

const contentOf = ({ draft }: Desk, { shown }: Slot): Content => draft ?? { script: shown };

function draftOf({ script, steps }: Content, { draft }: Desk, slot: Slot): Draft {
  return { script, steps, slot: draft?.slot ?? slot };
}

/**
 * Changes the draft, or returns to the saved macro if `content` is undefined. Edits of one `stroke`
 * are undone together.
 */
export function editDraft(slot: Slot, content: Content | undefined, stroke?: symbol): void {
  changeDesk(slot.keyboardId, (desk) => {
    const draft = content && draftOf(content, desk, slot);
    const isSameStep = stroke !== undefined && stroke === desk.stroke;
    const undo = isSameStep ? desk.undo : [...desk.undo, contentOf(desk, slot)];
    return { draft, undo: undo.slice(-MAX_UNDO_STEPS), redo: [], stroke };
  });
}

/** Takes back the last edit in the editor, or makes it again. The keyboard is left alone. */
export function stepDraft(slot: Slot, direction: Direction): void {
  changeDesk(slot.keyboardId, (desk) => {
    const content = desk[direction].at(-1);
    if (!content) return {};
    const back = direction === 'undo' ? 'redo' : 'undo';
    return {
      draft: draftOf(content, desk, slot),
      [direction]: desk[direction].slice(0, -1),
      [back]: [...desk[back], contentOf(desk, slot)],
      stroke: undefined,
    };
  });
}

export function dropDraft(dropped: Draft): void {
  changeDesk(dropped.slot.keyboardId, ({ draft, setAside }) => ({
    draft: draft === dropped ? undefined : draft,
    setAside: setAside.filter((each) => each !== dropped),
    stroke: undefined,
  }));
}

/** Drops a draft that is now on the keyboard as `script`. Edits made during the save go on from it. */
export function markSaved(sent: Draft, script: string): void {
  const slot = { ...sent.slot, saved: script, shown: sent.script };
  const goOn = (draft: Draft): Draft => (draft.slot === sent.slot ? { ...draft, slot } : draft);
  dropDraft(sent);
  changeDesk(slot.keyboardId, ({ draft, setAside }) => ({
    draft: draft && goOn(draft),
    setAside: setAside.map(goOn),
  }));
}

const askBeforeLeaving = (event: Event): void => event.preventDefault();

// This guard lives outside React, since the drafts also outlive a crash of the page's components.
useDesks.subscribe((desks) => {
  if (hasDrafts(desks)) addEventListener('beforeunload', askBeforeLeaving);
  else removeEventListener('beforeunload', askBeforeLeaving);
});
