import { readFile } from 'node:fs/promises';

/** This module is two folders down, both as source and in the bundle. */
export const PACKAGE_ROOT = new URL('../../', import.meta.url);

export async function readRepositoryUrl(): Promise<string | undefined> {
  const manifest = await readFile(new URL('package.json', PACKAGE_ROOT), 'utf8');
  const { repository }: { repository?: string | { url: string } } = JSON.parse(manifest);
  return repository && browserUrl(typeof repository === 'string' ? repository : repository.url);
}

/** npm's ways to name a repository, as an address that a browser opens. */
export function browserUrl(repository: string): string | undefined {
  const url = repository
    .replace(/^git\+|\.git$/g, '')
    .replace(/^(?:github:)?([\w.-]+\/[\w.-]+)$/, 'https://github.com/$1')
    .replace(/^gitlab:/, 'https://gitlab.com/')
    .replace(/^(?:git:\/\/|(?:ssh:\/\/)?git@)([^:/]+)[:/]/, 'https://$1/');
  return /^https?:\/\//.test(url) ? url : undefined;
}
