import { useLocation, useNavigate } from '@remix-run/react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { keepForOffline } from '../connection/offline';
import { useConnection } from '../connection/store';
import { useReporting } from '../features/errors/use-reporting';
import { loadSettings } from '../settings/store';

/** Everything that the page starts once it runs in a browser. */
export function useStartUp(): void {
  const { i18n } = useTranslation();
  const isUp = useConnection(({ kind }) => kind !== 'connecting');
  const { hash, search } = useLocation();
  const navigate = useNavigate();

  useEffect(loadSettings, []);

  useReporting();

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
