import { RemixBrowser } from '@remix-run/react';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { keepConnected } from './connection/manager';
import { answerFetchLogs } from './features/errors/fetch-logs';
import { startTranslator } from './i18n/translator';
import { servedSite } from './settings/site';
import { logFault, watchFaults } from './ui/page-faults';

watchFaults();
answerFetchLogs();

// The daemon answers while the page is being hydrated.
const site = servedSite();
if (site) void keepConnected(site);

/**
 * React's error 421 says that the top bar was drawn anew, because the page navigated before the bar
 * was hydrated. Nothing has gone wrong then.
 */
function onRecoverableError(error: unknown): void {
  if (!String(error).includes('React error #421;')) reportError(error);
}

void startTranslator(document.documentElement.lang, logFault).then((i18n) =>
  startTransition(() => {
    hydrateRoot(
      document,
      <I18nextProvider i18n={i18n}>
        <RemixBrowser />
      </I18nextProvider>,
      { onRecoverableError },
    );
  }),
);
