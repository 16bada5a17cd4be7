import { useRouteLoaderData } from '@remix-run/react';
import { createContext } from 'react';
import type { Site } from '../../protocol/contract/site';
import type { ThemeMode } from '../../protocol/contract/theme-cookie';

/** What the root route's loader tells the page. */
export type PageSite = Pick<
  Site,
  'mode' | 'debug' | 'repositoryUrl' | 'reportErrorsDsn' | 'configs'
> & { readonly themeMode?: ThemeMode };

/** Browsers hide the nonce from scripts, so in the page it is empty. */
export const NonceContext = createContext('');

export function useSite(): PageSite {
  return useRouteLoaderData('root') as PageSite;
}

/** The same ahead of the first render. The crash page may come without it. */
export const servedSite = (): PageSite | undefined =>
  window.__remixContext.state.loaderData?.root as PageSite | undefined;

export function useHasDebug(): boolean {
  return useSite().debug || import.meta.env.DEV;
}
