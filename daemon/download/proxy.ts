import { downloadProblems } from './problems';

export interface Proxy {
  /** It may hold a password, so messages show only its host. */
  readonly url: URL;
  /** The environment variable that named it. */
  readonly variable: string;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * The proxy that the environment names for an address, read as curl reads it. undici's own reader
 * prints a warning, and lets `example.org` in NO_PROXY miss the hosts under it.
 */
export function proxyFor(target: URL, env = process.env): Proxy | undefined {
  const isPlain = target.protocol === 'http:';
  // That is a catalog on this computer, which no proxy can reach.
  if (isPlain && LOOPBACK.test(target.hostname)) return undefined;
  const names = isPlain ? ['HTTP_PROXY', 'http_proxy'] : ['HTTPS_PROXY', 'https_proxy'];
  const variable = names.findLast((name) => env[name]?.trim());
  if (!variable || isExempt(target, env.no_proxy || env.NO_PROXY || '')) return undefined;

  const text = String(env[variable]).trim();
  const address = text.includes('://') ? text : `http://${text}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    throw downloadProblems.error('download-bad-proxy', { variable });
  }
  return { url: new URL(address), variable };
}

function isExempt({ hostname, port, protocol }: URL, noProxy: string): boolean {
  const host = `.${hostname}:${port || (protocol === 'http:' ? 80 : 443)}`;
  return noProxy
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => entry.replace(/^\*?\./, ''))
    .some(
      (entry) =>
        entry === '*' || host.endsWith(`.${entry}`) || `.${hostname}`.endsWith(`.${entry}`),
    );
}
