import { shareProblems as problems } from './problems';

export const EXAMPLE_SITE = 'https://keys.example.org';

const isLoopback = (hostname: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** The origin of a hosted Keywright, as people type it. A pasted share link gives its host. */
export function parseSite(typed: string): string {
  const text = typed.trim();
  const hasScheme = text.includes('://');
  const address = hasScheme ? text : `https://${text}`;
  const url = URL.canParse(address) && !/\s/.test(text) ? new URL(address) : undefined;
  const isSite =
    url &&
    ['http:', 'https:'].includes(url.protocol) &&
    /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(url.hostname) &&
    // A bare word is more likely a slip than a computer's name.
    (hasScheme || isLoopback(url.hostname) || /\.[a-z]|^\d+(\.\d+){3}/i.test(text)) &&
    // Keywright is served at a site's root, and a password must not go out with each link.
    `${url.username}${url.password}${url.pathname}${url.search}` === '/';
  if (!isSite) throw problems.error('site-invalid', { example: EXAMPLE_SITE });
  return !hasScheme && isLoopback(url.hostname) ? `http://${url.host}` : url.origin;
}
