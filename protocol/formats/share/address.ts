// A share link is `https://host/#layout=VERSION-LENGTH-DATA`. Browsers send no fragment to a server.
// The data is letters and digits alone, which no chat program takes for the end of a link, or for markup.
import { shareProblems as problems } from './problems';

const LINK_VERSION = 1;

/** The longest data. Chat programs cut off far shorter links, and decoding takes quadratic time. */
export const MAX_LINK_CHARS = 16_000;

const MARKER = '#layout=';

/** Mail programs wrap a link in one of their own, which encodes it once more each time. */
const ESCAPE = /%(?:25)*([0-9a-f]{2})/gi;

/** Line breaks, the marks of a quoted mail, and the invisible characters that let a long word wrap. */
const FILLER = /[\s>\u00ad\u200b-\u200f\u2060]+/g;

/** A layout file may have a link in a macro or a comment, so a text with an object in it is not searched. */
const JSON_START = /\{\s*["/#]/;

function cleaned(text: string): string {
  return (JSON_START.test(text) ? '' : text)
    .replace(FILLER, '')
    .replace(ESCAPE, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(FILLER, '');
}

/** Whether the text is one web address and nothing else. */
const isAddress = (text: string): boolean => /^[<"'(]?(https?:\/\/|www\.)\S*$/i.test(text.trim());

/** Whether the text is for `dataIn`, which reads it as a link or says why it is none. */
export const isLinkOrAddress = (text: string): boolean =>
  cleaned(text).includes(MARKER) || isAddress(text);

export const fragmentOf = (data: string): string =>
  `${MARKER}${LINK_VERSION}-${data.length}-${data}`;

/** The data of the link in a text. Its length tells where it ends, so any words may follow it. */
export function dataIn(text: string): string {
  const fragments = cleaned(text).split(MARKER).slice(1);
  // Mail and Markdown often have a link twice, and shorten the one that they show.
  const runs = fragments.map(runOf);
  const longest = fragments[runs.indexOf(runs.reduce((most, run) => Math.max(most, run), 0))];
  if (longest === undefined)
    throw problems.error(isAddress(text) ? 'link-other-address' : 'link-none');
  const data = readFragment(longest);
  const whole = fragmentOf(data).slice(MARKER.length);
  const isSame = (each: string): boolean =>
    whole.startsWith(each.slice(0, Math.min(runOf(each), whole.length)));
  if (!fragments.every(isSame)) throw problems.error('link-several');
  return data;
}

const runOf = (text: string): number => text.search(/[^0-9A-Za-z-]|$/);

function readFragment(fragment: string): string {
  const version = Number(/^(\d{1,4})-/.exec(fragment)?.[1]);
  if (version > LINK_VERSION) throw problems.error('link-newer', { version });
  const [, digits, found = ''] = /^1-(\d+)-([0-9A-Za-z]*)/.exec(fragment) ?? [];
  if (digits === undefined) {
    throw problems.error(/^(1(-\d*)?)?\W*$/.test(fragment) ? 'link-no-layout' : 'link-damaged');
  }
  const length = Number(digits);
  if (length > MAX_LINK_CHARS) throw problems.error('link-too-long', { limit: MAX_LINK_CHARS });
  if (found.length >= length) return found.slice(0, length);
  // Where the data goes on after a strange character, that is a change and no cut.
  const goesOn = /^\W?\w{20}/.test(fragment.slice(`1-${digits}-`.length + found.length));
  throw goesOn
    ? problems.error('link-damaged')
    : problems.error('link-cut-off', { found: found.length, length });
}
