const DARK = `color-scheme: dark; --page: #161415; --surface: #1f1c1e; --text: #f1eae7;
  --soft: #b3a9a6; --line: #373234; --accent: #d6a0a0;`;

/** The colours are the app's. */
export const STYLES = `
:root { color-scheme: light; --page: #fffdfc; --surface: #f4efec; --text: #272021;
  --soft: #655b5a; --line: #ddd3ce; --accent: #884848; }
:root[data-theme='dark'] { ${DARK} }
@media (prefers-color-scheme: dark) { :root:not([data-theme]) { ${DARK} } }
* { box-sizing: border-box; }
body { display: grid; min-height: 100vh; margin: 0; background: var(--page); color: var(--text);
  grid-template: 'header header header header' auto '. nav main .' 1fr / 1fr 270px minmax(0, 860px) 1fr;
  font: 16px/1.6 system-ui, sans-serif; }
a { color: var(--accent); text-decoration-thickness: 1px; text-underline-offset: 3px; }

header { grid-area: header; display: flex; align-items: center; justify-content: space-between;
  gap: 12px; padding: 11px 20px; border-bottom: 1px solid var(--line); background: var(--surface); }
header a { font-size: 15px; text-decoration: none; }
header a:first-child { display: flex; align-items: center; gap: 9px; color: inherit;
  font-size: 16px; font-weight: 650; }
header img { width: 26px; height: 26px; }

nav { grid-area: nav; position: sticky; top: 0; align-self: start; max-height: 100vh;
  padding: 32px 12px; overflow-y: auto; font-size: 14px; line-height: 1.4; scrollbar-width: thin; }
summary { padding: 6px 8px; border-radius: 6px; font-weight: 600; cursor: pointer; }
summary::marker { color: var(--soft); font-size: 0.8em; }
nav ul { margin: 0 0 8px 12px; padding: 0; list-style: none; }
nav ul ul { margin-top: 4px; border-left: 1px solid var(--line); font-size: 13px; }
nav a { display: block; padding: 4px 10px; border-radius: 6px; color: var(--soft); text-decoration: none; }
nav a:hover, summary:hover { color: var(--accent); }
nav a[aria-current] { background: var(--surface); color: var(--accent); font-weight: 600; }

main { grid-area: main; padding: 32px 40px 80px; overflow-wrap: break-word; }
main img { display: block; max-width: 100%; margin: 24px 0; border: 1px solid var(--line); border-radius: 10px; }
main li { margin: 6px 0; }
main :is(ul, ol) { padding-left: 26px; }
main li::marker { color: var(--soft); }
h1, h2, h3, h4 { margin: 1.8em 0 0.6em; line-height: 1.25; scroll-margin-top: 24px; }
h1 { margin-top: 0; font-size: 32px; }
h2 { font-size: 22px; }
h3 { font-size: 18px; }
strong { font-weight: 600; }
code { padding: 1px 4px; border-radius: 4px; background: var(--surface);
  font: 0.875em ui-monospace, Menlo, Consolas, monospace; }
pre { padding: 12px 14px; overflow-x: auto; border: 1px solid var(--line); border-radius: 8px;
  background: var(--surface); line-height: 1.5; }
code.short { white-space: nowrap; }
pre code { padding: 0; }

table { display: block; margin: 20px 0; overflow-x: auto; border-collapse: collapse; font-size: 15px; line-height: 1.5; }
th, td { padding: 8px 20px 8px 0; border-bottom: 1px solid var(--line); vertical-align: top; }
:is(th, td):last-child { padding-right: 0; }
th { color: var(--soft); font-size: 13px; font-weight: 600; }
th:not([align]) { text-align: left; }
sup { margin-left: 2px; line-height: 0; }
/* In a narrow window, the last of three or four columns would have room for one word a line. */
tr > :last-child:is(:nth-child(3), :nth-child(4)) { min-width: 13em; }

.contents main ul { padding: 0; list-style: none; color: var(--soft); }
.contents main li a:first-child { font-weight: 600; text-decoration: none; }
.contents main li a:hover { text-decoration: underline; }

@media (max-width: 860px) {
  body { grid-template: 'header' auto 'main' 1fr 'nav' auto / minmax(0, 1fr); }
  main { padding: 24px 20px 32px; }
  h1 { font-size: 27px; }
  nav { position: static; max-height: none; padding: 16px 12px; border-top: 1px solid var(--line); font-size: 15px; }
  nav ul ul, .contents nav { display: none; }
  nav a, summary { padding-block: 8px; }
}`;
