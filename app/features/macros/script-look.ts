import type { Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { tokenize } from '../../../protocol/macros';

const highlighting = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    tokenize(doc.toString())
      .filter(({ kind }) => kind === 'block')
      .map(({ from, to, source }) => {
        const kind = /^\{\s*\d+\s*\}$/.test(source) ? 'delay' : 'keys';
        return Decoration.mark({ class: `cm-macro-${kind}` }).range(from, to);
      }),
  ),
);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '13px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.65' },
  '.cm-content': { padding: '8px 4px', caretColor: 'var(--text) !important', outline: 'none' },
  '.cm-placeholder': { color: 'var(--text-soft)' },
  '.cm-macro-keys, .cm-macro-delay': { borderRadius: '4px', padding: '1px 0' },
  '.cm-macro-keys': { color: 'var(--accent-text)', background: 'var(--accent-wash)' },
  '.cm-macro-delay': {
    color: 'var(--text-soft)',
    background: 'var(--raised)',
    fontStyle: 'italic',
  },
  '.cm-tooltip': {
    overflow: 'hidden',
    maxWidth: '480px',
    border: '1px solid var(--line)',
    borderRadius: '8px',
    background: 'var(--surface)',
    color: 'var(--text)',
    boxShadow: '0 6px 20px #0004',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: '210px', fontFamily: 'var(--mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 10px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent-wash)',
    color: 'var(--accent-text)',
  },
  '.cm-completionDetail': {
    marginLeft: '12px',
    color: 'var(--text-soft)',
    font: "12px 'Inter Variable', system-ui",
  },
});

export const scriptLook: Extension = [highlighting, theme, EditorView.lineWrapping];
