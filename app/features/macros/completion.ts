import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  type CompletionResult,
  completionStatus,
  selectedCompletionIndex,
  setSelectedCompletion,
} from '@codemirror/autocomplete';
import { type EditorState, type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { tokenize } from '../../../protocol/macros';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { showError } from '../../ui/toasts';
import type { MacroKeySearch } from './search-keys';

const isInBlock = (state: EditorState, at: number): boolean =>
  tokenize(state.sliceDoc(0, at)).at(-1)?.kind === 'unclosed';

interface Offer extends CompletionResult {
  readonly to: number;
  readonly options: readonly { label: string; detail: string; apply: string }[];
}

interface Query {
  readonly text: string;
  /** How much of the script before the cursor a choice replaces. */
  readonly length: number;
  /** A block that presses or releases, such as `{+KC_A}`, holds one key only. */
  readonly isSingle?: boolean;
}

/** What has been typed of a key, in the part of the line before the cursor. */
function queryIn(line: string, inBlock: boolean): Query | undefined {
  if (!inBlock) {
    const [asked, text = ''] = /\?([\p{L}\p{N}_+]*)$/u.exec(line) ?? [];
    return asked === undefined ? undefined : { text, length: asked.length };
  }
  // Digits at the start of a block are a delay.
  if (/\{\s*\d+$/.test(line)) return undefined;
  const piece = line.split(/[{,(]/).at(-1) ?? '';
  const [, sign, text = ''] = /^\s*([+-]?)\s*(.*)$/.exec(piece) ?? [];
  return { text, length: text.length, isSingle: Boolean(sign) };
}

async function offerAt(
  state: EditorState,
  at: number,
  keycodes: Keycodes,
  find: MacroKeySearch['find'],
): Promise<Offer | null> {
  const inBlock = isInBlock(state, at);
  const line = state.doc.lineAt(at);
  const query = queryIn(state.sliceDoc(line.from, at), inBlock);
  if (!query) return null;
  const options = (await find(query.text))
    .filter(({ keys }) => !query.isSingle || keys.length === 1)
    .map(({ keys, meaning }) => {
      const label = keys.map((key) => keycodes.describe(key).code).join(',');
      return { label, detail: meaning, apply: inBlock ? label : `{${label}}` };
    });
  const rest = inBlock ? /^\w*/.exec(state.sliceDoc(at, line.to))?.[0] : undefined;
  return { from: at - query.length, to: at + (rest?.length ?? 0), options, filter: false };
}

/** Offers keys after `{`, after a comma in a block, and after `?`. */
export function keycodeCompletion(keycodes: Keycodes, find: MacroKeySearch['find']): Extension {
  /** Enter came before the list, which waits for the word lists. */
  async function takeFirst(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const offer = await offerAt(view.state, selection.main.head, keycodes, find);
    const insert = offer?.options[0]?.apply;
    if (!offer || !insert || view.state.doc !== doc) return;
    const { from, to } = offer;
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
    closeCompletion(view);
  }

  /** In a block Enter takes the best match. After a question mark it stays a new line. */
  function accept(view: EditorView): boolean {
    const { state } = view;
    const status = completionStatus(state);
    if (status === null) return false;
    const inBlock = isInBlock(state, state.selection.main.head);
    if (status === 'pending') {
      if (inBlock) takeFirst(view).catch(showError);
      return inBlock;
    }
    if (selectedCompletionIndex(state) === null && inBlock) {
      view.dispatch({ effects: setSelectedCompletion(0) });
    }
    return acceptCompletion(view);
  }

  return [
    Prec.highest(keymap.of(['Enter', 'Tab'].map((key) => ({ key, run: accept })))),
    autocompletion({
      override: [({ state, pos }) => offerAt(state, pos, keycodes, find)],
      selectOnOpen: false,
      icons: false,
      interactionDelay: 0,
      activateOnTypingDelay: 0,
      updateSyncTime: 0,
    }),
  ];
}
