import { create } from 'zustand';
import type { SeenMacro } from '../../../protocol/features/macros/edit';
import type { Direction } from '../../../protocol/features/undo/stack';
import type { Step } from '../../../protocol/macros';
import { type Identified, lastingId } from '../../connection/lasting-id';

/** What the editor shows. Its text is as the computer types it. */
export interface Content {
  readonly script: string;
  /** The recorder's own steps, which a script would join and split differently. */
  readonly steps?: readonly Step[];
}

/** One macro of one keyboard, as it is saved. */
export interface Slot {
  /** Its `lastingId`. */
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

/** The state of the macro editor for one keyboard. */
export interface EditSession {
  readonly index: number;
  readonly mode: 'recorder' | 'script';
  /** The unsaved edit of the chosen macro. */
  readonly draft?: Draft;
  /** Edits that were unsaved when another macro was chosen, newest first. */
  readonly setAside: readonly Draft[];
  readonly undo: readonly Content[];
  readonly redo: readonly Content[];
  /** The recording or the run of typing that made the last edit. */
  readonly undoGroup?: symbol;
  /** Whether the pane is on screen, and shows these drafts itself. */
  readonly isOpen: boolean;
}

const MAX_UNDO_STEPS = 200;
const NO_HISTORY = { undo: [], redo: [], undoGroup: undefined };
const NEW_SESSION: EditSession = {
  index: 0,
  mode: 'recorder',
  setAside: [],
  isOpen: false,
  ...NO_HISTORY,
};

/**
 * The sessions are kept by `lastingId`, so that they outlive the pane and a replug. They are never
 * stored, because macros may hold secrets.
 */
export const useEditSessions = create<Record<string, EditSession>>(() => ({}));

export const sessionOf = (id: string): EditSession => useEditSessions.getState()[id] ?? NEW_SESSION;

export const useEditSession = (id: string): EditSession =>
  useEditSessions((sessions) => sessions[id] ?? NEW_SESSION);

export const draftsOf = ({ draft, setAside }: EditSession): readonly Draft[] =>
  draft ? [draft, ...setAside] : setAside;

/** The unsaved edits of one keyboard or open file. */
export const draftsFor = (keyboard: Identified): readonly Draft[] =>
  draftsOf(sessionOf(lastingId(keyboard)));

export const hasDrafts = (sessions: Record<string, EditSession>): boolean =>
  Object.values(sessions).some((session) => draftsOf(session).length > 0);

export function changeSession(
  id: string,
  change: (session: EditSession) => Partial<EditSession>,
): void {
  const session = sessionOf(id);
  useEditSessions.setState({ [id]: { ...session, ...change(session) } });
}

/**
 * Opens another macro in the editor. An unsaved edit of the previous one is set aside, and can be
 * brought back.
 */
export function chooseMacro(id: string, index: number): void {
  changeSession(id, (session) =>
    index === session.index
      ? {}
      : { index, draft: undefined, setAside: draftsOf(session), ...NO_HISTORY },
  );
}

/** Puts a draft into the editor. The one that was there is set aside in its turn. */
export function restoreDraft(draft: Draft): void {
  const { keyboardId, index } = draft.slot;
  changeSession(keyboardId, (session) => {
    const setAside = draftsOf(session).filter((each) => each !== draft);
    return session.draft === draft ? {} : { index, draft, setAside, ...NO_HISTORY };
  });
}

const contentOf = ({ draft }: EditSession, { shown }: Slot): Content => draft ?? { script: shown };

function draftOf({ script, steps }: Content, { draft }: EditSession, slot: Slot): Draft {
  return { script, steps, slot: draft?.slot ?? slot };
}

/**
 * Changes the draft, or returns to the saved macro if `content` is undefined. Edits of one `undoGroup`
 * are undone together.
 */
export function editDraft(slot: Slot, content: Content | undefined, undoGroup?: symbol): void {
  changeSession(slot.keyboardId, (session) => {
    const draft = content && draftOf(content, session, slot);
    const isSameStep = undoGroup !== undefined && undoGroup === session.undoGroup;
    const undo = isSameStep ? session.undo : [...session.undo, contentOf(session, slot)];
    return { draft, undo: undo.slice(-MAX_UNDO_STEPS), redo: [], undoGroup };
  });
}

/** Takes back the last edit in the editor, or makes it again. The keyboard is left alone. */
export function stepDraft(slot: Slot, direction: Direction): void {
  changeSession(slot.keyboardId, (session) => {
    const content = session[direction].at(-1);
    if (!content) return {};
    const back = direction === 'undo' ? 'redo' : 'undo';
    return {
      draft: draftOf(content, session, slot),
      [direction]: session[direction].slice(0, -1),
      [back]: [...session[back], contentOf(session, slot)],
      undoGroup: undefined,
    };
  });
}

export function dropDraft(dropped: Draft): void {
  changeSession(dropped.slot.keyboardId, ({ draft, setAside }) => ({
    draft: draft === dropped ? undefined : draft,
    setAside: setAside.filter((each) => each !== dropped),
    undoGroup: undefined,
  }));
}

/** Drops a draft that is now on the keyboard as `script`. Edits made during the save go on from it. */
export function markSaved(sent: Draft, script: string): void {
  const slot = { ...sent.slot, saved: script, shown: sent.script };
  const rebase = (draft: Draft): Draft => (draft.slot === sent.slot ? { ...draft, slot } : draft);
  dropDraft(sent);
  changeSession(slot.keyboardId, ({ draft, setAside }) => ({
    draft: draft && rebase(draft),
    setAside: setAside.map(rebase),
  }));
}

const askBeforeLeaving = (event: Event): void => event.preventDefault();

// This guard lives outside React, since the drafts also outlive a crash of the page's components.
useEditSessions.subscribe((sessions) => {
  if (hasDrafts(sessions)) addEventListener('beforeunload', askBeforeLeaving);
  else removeEventListener('beforeunload', askBeforeLeaving);
});
