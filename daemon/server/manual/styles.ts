const DARK = `color-scheme: dark; --page: #161415; --surface: #1f1c1e; --text: #f1eae7;
  --soft: #b3a9a6; --line: #373234; --accent: #d6a0a0;`;

/** The colours are the app's. */
export const STYLES = `
:root { color-scheme: light; --page: #fffdfc; --surface: #f4efec; --text: #272021;
  --soft: #655b5a; --line: #ddd3ce; --accent: #884848; }
:root[data-theme='dark'] { ${DARK} }
@media (prefers-color-scheme: dark) { :root:not([data-theme]) { ${DARK} } }
* { box-sizing: border-box; }
body { display: grid; grid-template: 'header header' auto 'nav main' 1fr / 260px minmax(0, 1fr);
  min-height: 100vh; margin: 0; background: var(--page); color: var(--text);
  font: 16px/1.6 system-ui, sans-serif; }
a { color: var(--accent); }
header { grid-area: header; display: flex; align-items: center; justify-content: space-between;
  padding: 11px 20px; border-bottom: 1px solid var(--line); background: var(--surface); }
header a:first-child { display: flex; align-items: center; gap: 9px; color: inherit;
  font-weight: 650; text-decoration: none; }
header img { width: 26px; height: 26px; }
nav { grid-area: nav; padding: 8px 12px 32px; border-right: 1px solid var(--line); font-size: 14px; }
nav p { margin: 18px 10px 4px; font-weight: 650; }
nav ul { margin: 0; padding: 0; list-style: none; }
nav a { display: block; padding: 3px 10px; border-radius: 6px; color: var(--soft); text-decoration: none; }
nav a:hover, nav [aria-current] { background: var(--surface); color: var(--accent); }
main { grid-area: main; max-width: 860px; padding: 12px 40px 64px; overflow-wrap: break-word; }
main img { max-width: 100%; border: 1px solid var(--line); border-radius: 10px; }
h1, h2, h3 { line-height: 1.25; }
h2 { margin-top: 2em; }
code { padding: 1px 4px; border-radius: 4px; background: var(--surface);
  font: 0.9em ui-monospace, Menlo, Consolas, monospace; }
pre { padding: 12px 14px; overflow-x: auto; border-radius: 8px; background: var(--surface); }
pre code { padding: 0; }
table { display: block; overflow-x: auto; border-collapse: collapse; font-size: 15px; }
th, td { padding: 7px 16px 7px 0; border-bottom: 1px solid var(--line); vertical-align: top; }
th:not([align]) { text-align: left; }
@media (max-width: 860px) {
  body { grid-template: 'header' auto 'main' 1fr 'nav' auto / minmax(0, 1fr); }
  main { padding: 4px 20px 32px; }
  nav { border: 0; border-top: 1px solid var(--line); }
}`;
