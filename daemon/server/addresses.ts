import { isIPv4, isIPv6 } from 'node:net';

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'));
}

export function httpOrigin(host: string, port: number): string {
  return new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`).origin;
}

/** Where a browser on this computer finds a server that listens on `host`. */
export function localOrigin(host: string, port: number): string {
  return httpOrigin(host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host, port);
}
