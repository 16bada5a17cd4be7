import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  completionStatus,
  selectedCompletionIndex,
  setSelectedCompletion,
} from '@codemirror/autocomplete';
import { type EditorState, type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { type MacroFormat, tokenize } from '../../../protocol/macros';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { searchMacroKeys } from './search-keys';

const isInBlock = (state: EditorState, at: number): boolean =>
  tokenize(state.sliceDoc(0, at)).at(-1)?.kind === 'unclosed';

function complete(
  context: CompletionContext,
  keycodes: Keycodes,
  format: MacroFormat,
): CompletionResult | null {
  const inBlock = isInBlock(context.state, context.pos);
  const typed = context.matchBefore(inBlock ? /\w*/ : /\?\w*/);
  // Digits at the start of a block are a delay.
  if (!typed || (inBlock && context.matchBefore(/\{\s*\d+/))) return null;
  const options = searchMacroKeys(keycodes, format, typed.text.replace('?', '')).map((info) => ({
    label: info.code,
    detail: keycodes.explain(info),
    apply: inBlock ? info.code : `{${info.code}}`,
  }));
  const rest = inBlock ? /^\w*/.exec(context.state.sliceDoc(context.pos))?.[0] : undefined;
  return { from: typed.from, to: context.pos + (rest?.length ?? 0), options, filter: false };
}

/** In a block Enter takes the best match. After a question mark it stays a new line. */
function acceptInBlock(view: EditorView): boolean {
  const { state } = view;
  if (completionStatus(state) !== 'active') return false;
  if (selectedCompletionIndex(state) === null && isInBlock(state, state.selection.main.head)) {
    view.dispatch({ effects: setSelectedCompletion(0) });
  }
  return acceptCompletion(view);
}

/** Offers keycodes after `{`, after a comma in a block, and after `?`. */
export function keycodeCompletion(keycodes: Keycodes, format: MacroFormat): Extension {
  return [
    Prec.highest(keymap.of(['Enter', 'Tab'].map((key) => ({ key, run: acceptInBlock })))),
    autocompletion({
      override: [(context) => complete(context, keycodes, format)],
      selectOnOpen: false,
      icons: false,
      interactionDelay: 0,
      activateOnTypingDelay: 0,
    }),
  ];
}
