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

interface Chapter {
  readonly title: string;
  readonly links: Tokens.Link[];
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
    postprocess: (html) =>
      html
        // What scrolls sideways must be within reach of the keyboard.
        .replace(/<(table|pre)>/g, '<$1 tabindex="0">')
        // A browser would break a flag such as `--dry-run` at any of its hyphens.
        .replace(/<code>(?=[^<\n]{1,24}<)/g, '<code class="short">'),
  },
});

const inlineHtml = (text: string): string => markdownOf.parseInline(text, { async: false });

const withoutTags = (html: string): string => html.replace(/<.*?>/g, '');

function firstLink(tokens: readonly Token[] = []): Tokens.Link | undefined {
  for (const token of tokens) {
    const link = token.type === 'link' ? token : 'tokens' in token && firstLink(token.tokens);
    if (link) return link as Tokens.Link;
  }
  return undefined;
}

/** Each `##` heading of the contents, with the first link of each list item below it. */
function chaptersOf(contents: string): Chapter[] {
  const chapters: Chapter[] = [];
  for (const token of markdownOf.lexer(contents)) {
    if (token.type === 'heading' && token.depth === 2) {
      chapters.push({ title: token.text, links: [] });
    } else if (token.type === 'list') {
      const links = (token as Tokens.List).items.flatMap(({ tokens }) => firstLink(tokens) ?? []);
      chapters.at(-1)?.links.push(...links);
    }
  }
  return chapters;
}

function sectionListOf(html: string): string {
  const items = [...html.matchAll(/<h2 id="(.*?)">(.*?)<\/h2>/g)].map(
    ([, id, text = '']) => `<li><a href="#${id}">${withoutTags(text)}</a></li>`,
  );
  return items.length > 0 ? `<ul>${items.join('')}</ul>` : '';
}

/** Only the shown page's chapter is open, so that the menu fits in the window. */
function menuOf({ contents, name }: Page, html: string): string {
  const isCurrent = ({ href }: Tokens.Link): boolean => pageNameOf(href) === name;
  const entry = (link: Tokens.Link): string => {
    const [current, sections] = isCurrent(link)
      ? [' aria-current="page"', sectionListOf(html)]
      : ['', ''];
    return `<li><a href="${addressOf(link.href)}"${current}>${inlineHtml(link.text)}</a>${sections}</li>`;
  };
  return chaptersOf(contents)
    .map(
      ({ title, links }) =>
        `<details${links.some(isCurrent) ? ' open' : ''}><summary>${inlineHtml(title)}</summary>` +
        `<ul>${links.map(entry).join('')}</ul></details>`,
    )
    .join('');
}

export function manualPage(page: Page): string {
  const html = markdownOf.parse(page.markdown, { async: false });
  const title = withoutTags(/<h1.*?>(.*?)<\/h1>/.exec(html)?.[1] ?? 'Manual');
  return `<!DOCTYPE html>
<html lang="en"${page.themeMode ? ` data-theme="${page.themeMode}"` : ''}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Keywright</title>
<link rel="icon" href="/icon.svg">
<style>${STYLES}</style>
</head>
<body${page.name === '' ? ' class="contents"' : ''}>
<header><a href="${MANUAL_PATH}"><img src="/icon.svg" alt="">Keywright manual</a><a href="/">Open Keywright</a></header>
<main>${html}</main>
<nav aria-label="Contents">${menuOf(page, html)}</nav>
</body>
</html>`;
}
