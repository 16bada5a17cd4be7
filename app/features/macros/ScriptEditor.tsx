import { defaultKeymap, history, historyKeymap, insertNewline } from '@codemirror/commands';
import { linter } from '@codemirror/lint';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { type Fault, type MacroFormat, parseScript } from '../../../protocol/macros';
import { useProblemText } from '../../i18n/use-problem-text';
import { useHost } from '../../keycodes/host-layout';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { useLatest } from '../../ui/use-latest';
import { keycodeCompletion } from './completion';
import styles from './Macros.module.css';
import { scriptLook } from './script-look';
import { useMacroKeySearch } from './search-keys';

interface ScriptEditorProps {
  readonly script: string;
  readonly label: string;
  readonly format: MacroFormat;
  readonly keycodes: Keycodes;
  /** The fault that refused a save; it is selected. */
  readonly shownFault?: Fault;
  readonly onChange: (script: string) => void;
}

const fromOutside = Annotation.define<true>();
/** Holds the extensions that must be replaced when the keyboard or the language changes. */
const setting = new Compartment();

export default function ScriptEditor(props: ScriptEditorProps): ReactNode {
  const { script, label, format, keycodes, shownFault } = props;
  const { t } = useTranslation('macros');
  const problemText = useProblemText();
  const canType = useHost()?.canType;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useLatest(props);
  const search = useLatest(useMacroKeySearch(keycodes, format));

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: latest.current.script,
      extensions: [
        setting.of([]),
        scriptLook,
        history(),
        keymap.of([
          // The usual Enter indents, and the keyboard would type those spaces.
          { key: 'Enter', run: insertNewline, shift: insertNewline },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isOwn = docChanged && !transactions.some((each) => each.annotation(fromOutside));
          if (isOwn) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [latest]);

  useEffect(() => {
    view.current?.dispatch({
      effects: setting.reconfigure([
        keycodeCompletion(keycodes, (query) => search.current.find(query)),
        placeholder(t('placeholder')),
        EditorState.phrases.of({ Completions: t('keys') }),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        linter(({ state }) =>
          parseScript(state.doc.toString(), format, canType).faults.map(
            ({ from, to, problem }) => ({
              from,
              to,
              severity: 'error',
              message: problemText(problem),
            }),
          ),
        ),
      ]),
    });
  }, [t, label, format, keycodes, problemText, canType, search]);

  // This is a layout effect, because a later one could write an older script over the next
  // keystroke.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === script) return;
    const changes = { from: 0, to: doc.length, insert: script };
    view.current?.dispatch({ changes, annotations: fromOutside.of(true) });
  }, [script]);

  useEffect(() => {
    if (!shownFault) return;
    const selection = { anchor: shownFault.from, head: shownFault.to };
    view.current?.dispatch({ selection, scrollIntoView: true });
    view.current?.focus();
  }, [shownFault]);

  return <div ref={parent} className={styles.script} />;
}
