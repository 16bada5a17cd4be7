/** The hosts that definitions come from. One that is absent is not asked. */
export interface Hosts {
  /** The catalog. */
  readonly upstreamUrl?: string;
  /** It serves the makers' own files as `REPO/COMMIT/PATH`. */
  readonly makersUrl?: string;
  /** It serves QMK's own data on keyboards. */
  readonly qmkUrl?: string;
}

export const DEFAULT_HOSTS: Required<Hosts> = {
  upstreamUrl: 'https://usevia.app',
  makersUrl: 'https://raw.githubusercontent.com',
  qmkUrl: 'https://keyboards.qmk.fm',
};

/** Whoever names a catalog of their own may be on a closed network, so no default is added to it. */
export function chooseHosts(given: Hosts): Hosts {
  if (given.upstreamUrl !== undefined) return given;
  return {
    upstreamUrl: DEFAULT_HOSTS.upstreamUrl,
    makersUrl: given.makersUrl ?? DEFAULT_HOSTS.makersUrl,
    qmkUrl: given.qmkUrl ?? DEFAULT_HOSTS.qmkUrl,
  };
}

/** The address of a file under a host's address, which may have a path of its own. */
export function addressOf(hostUrl: string, path: string): string {
  const url = new URL(hostUrl);
  const escaped = path.split('/').map(encodeURIComponent).join('/');
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/${escaped}`;
  return url.href;
}
