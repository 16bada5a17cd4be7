import { Marked, type Token, type Tokens } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { MANUAL_PATH } from '../../../protocol/contract/site';
import type { ThemeMode } from '../../../protocol/contract/theme-cookie';
import { STYLES } from './styles';

interface Page {
  readonly name: string;
  readonly markdown: string;
  /** The Markdown of the first page. Its headings and lists of links make the menu. */
  readonly contents: string;
  readonly themeMode?: ThemeMode;
}

/** The address, below the manual's, of a file that is named as `docs` would link to it. */
export const pageNameOf = (path: string): string =>
  path
    .replace(/^\.\.\//, '')
    .replace(/^README\.md/, '')
    .replace(/^[\w-]+(?=\.md)/, (name) => name.toLowerCase())
    .replace(/\.md(?=#|$)/, '');

const addressOf = (href: string): string =>
  /^(https?:|#)/.test(href) ? href : MANUAL_PATH + pageNameOf(href.replace(/^docs\//, ''));

const markdownOf = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === 'link' || token.type === 'image') token.href = addressOf(token.href);
  },
  hooks: {
    // What scrolls sideways must be within reach of the keyboard.
    postprocess: (html) => html.replace(/<(table|pre)>/g, '<$1 tabindex="0">'),
  },
});

const inlineHtml = (text: string): string => markdownOf.parseInline(text, { async: false });

function firstLink(tokens: readonly Token[] = []): Tokens.Link | undefined {
  for (const token of tokens) {
    const link = token.type === 'link' ? token : 'tokens' in token && firstLink(token.tokens);
    if (link) return link as Tokens.Link;
  }
  return undefined;
}

function menuOf({ contents, name }: Page): string {
  const entry = ({ tokens }: Tokens.ListItem): string => {
    const link = firstLink(tokens);
    if (!link) return '';
    const current = pageNameOf(link.href) === name ? ' aria-current="page"' : '';
    return `<li><a href="${addressOf(link.href)}"${current}>${inlineHtml(link.text)}</a></li>`;
  };
  return markdownOf
    .lexer(contents)
    .map((token) => {
      if (token.type === 'list') return `<ul>${token.items.map(entry).join('')}</ul>`;
      return token.type === 'heading' && token.depth === 2
        ? `<p>${inlineHtml(token.text)}</p>`
        : '';
    })
    .join('');
}

export function manualPage(page: Page): string {
  const html = markdownOf.parse(page.markdown, { async: false });
  const title = /<h1.*?>(.*?)<\/h1>/.exec(html)?.[1]?.replace(/<.*?>/g, '') ?? 'Manual';
  return `<!DOCTYPE html>
<html lang="en"${page.themeMode ? ` data-theme="${page.themeMode}"` : ''}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Keywright</title>
<link rel="icon" href="/icon.svg">
<style>${STYLES}</style>
</head>
<body>
<header><a href="${MANUAL_PATH}"><img src="/icon.svg" alt="">Keywright manual</a><a href="/">Open Keywright</a></header>
<main>${html}</main>
<nav aria-label="Contents">${menuOf(page)}</nav>
</body>
</html>`;
}
