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

void startTranslator(document.documentElement.lang, logFault).then((i18n) =>
  startTransition(() => {
    hydrateRoot(
      document,
      <I18nextProvider i18n={i18n}>
        <RemixBrowser />
      </I18nextProvider>,
    );
  }),
);
