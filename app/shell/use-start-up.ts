import { useLocation, useNavigate } from '@remix-run/react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { keepConnected } from '../connection/manager';
import { keepForOffline } from '../connection/offline';
import { useConnection } from '../connection/store';
import { useReporting } from '../features/errors/use-reporting';
import { switchLanguage } from '../i18n/translator';
import { useSite } from '../settings/site';
import { loadSettings, useSettings } from '../settings/store';
import { attempt } from '../ui/toasts';

/** Everything that the page starts once it runs in a browser. */
export function useStartUp(): void {
  const site = useSite();
  const { i18n } = useTranslation();
  const language = useSettings((settings) => settings.language);
  const isUp = useConnection(({ kind }) => kind !== 'connecting');
  const { hash, search } = useLocation();
  const navigate = useNavigate();

  useEffect(loadSettings, []);

  useReporting();

  // Ahead of any effect, so that the daemon answers while the page is still being hydrated.
  useState(() => typeof window !== 'undefined' && void keepConnected(site));

  useEffect(() => {
    if (language) void attempt(() => switchLanguage(language));
  }, [language]);

  // Storing the rest of the app would compete with showing the keyboard.
  useEffect(() => {
    if (isUp) void keepForOffline(location.pathname, i18n.language);
  }, [isUp, i18n.language]);

  // Bookmarks of other configurators have the route in the hash.
  useEffect(() => {
    const route = /^#(\/[\w-]*)\/?(\?.*)?$/.exec(hash);
    if (route) navigate({ pathname: route[1], search: route[2] ?? search }, { replace: true });
  }, [hash, search, navigate]);
}
