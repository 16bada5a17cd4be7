import type { AppLoadContext, EntryContext } from '@remix-run/node';
import { RemixServer } from '@remix-run/react';
import { renderToString } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import type { Site } from '../protocol/contract/site';
import { translatorFor } from './i18n/translations.server';
import { NonceContext } from './settings/site';

// The daemon takes this from the built app, so that a start loads one copy of Remix and not two.
export { createRequestHandler } from '@remix-run/node';

declare module '@remix-run/node' {
  interface AppLoadContext {
    site: Site;
  }
}

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  { site }: AppLoadContext,
): Promise<Response> {
  const html = renderToString(
    <I18nextProvider i18n={await translatorFor(request)}>
      <NonceContext.Provider value={site.nonce}>
        <RemixServer context={entry} url={request.url} />
      </NonceContext.Provider>
    </I18nextProvider>,
  );
  headers.set('Content-Type', 'text/html; charset=utf-8');
  return new Response(`<!DOCTYPE html>${html}`, { status, headers });
}
