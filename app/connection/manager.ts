import type { Client } from '../../protocol/client/client';
import type { ServerMode } from '../../protocol/contract/site';
import type { DeviceConfig } from '../../protocol/formats/device-config';
import { hasCode } from '../../protocol/problem';
import { attempt, showUnlessDisconnected } from '../ui/toasts';
import { daemonOrigin, reachDaemon } from './daemon';
import type { PageHub } from './page-hub';
import { pageOption, setPageOption } from './page-option';
import { setConnection, useConnection } from './store';

const RECONNECT_MS = 1000;
const HOSTED_RECONNECT_MS = 10_000;
/** A browser may leave a local socket waiting while it asks the visitor for permission. */
const HOSTED_FALLBACK_MS = 1000;
/** Set once the user has taken the offer of WebHID, so that a reload does not ask again. */
const FALLBACK = 'webhid_fallback';

interface Server {
  readonly mode: ServerMode;
  readonly configs: readonly DeviceConfig[];
}

let server: Server | undefined;
let pageHub: Promise<PageHub> | undefined;

export const hasWebHid = (): boolean => 'hid' in navigator;

/**
 * Connects to the daemon whenever it can be reached, and falls back to WebHID or a notice in
 * between. It runs for as long as the page is open.
 */
export async function keepConnected(site: Server): Promise<void> {
  if (server) return;
  server = site;
  const isHosted = site.mode === 'hosted';
  const origin = daemonOrigin(site.mode);
  if (!origin) return fallBack(site);
  if (isHosted) setTimeout(() => fallBack(site), HOSTED_FALLBACK_MS);
  for (;;) {
    const client = await reachDaemon(origin);
    if (client) {
      setConnection('daemon', client);
      await attempt(stopPageHub);
      await attempt(() => handOver(client));
      followPrivacy(client);
      await client.closed;
      setConnection('lost');
    }
    fallBack(site);
    const isWaitedFor = !isHosted || useConnection.getState().kind === 'lost';
    await new Promise((wake) => setTimeout(wake, isWaitedFor ? RECONNECT_MS : HOSTED_RECONNECT_MS));
  }
}

function fallBack({ mode }: Server): void {
  const { kind } = useConnection.getState();
  if (pageHub || kind !== 'connecting') return;
  const isOverridden = (pageOption('override_hid_check') ?? pageOption(FALLBACK)) !== undefined;
  // A kiosk must stay read-only, and a hub in the page would not be.
  if (mode === 'kiosk') setConnection('lost');
  else if (!hasWebHid() && !isOverridden) setConnection('unsupported');
  else if (mode === 'hosted' || pageOption(FALLBACK)) void startPageHub();
  else setConnection('lost');
}

/** Runs the hub in this page, until a daemon answers. */
export function startPageHub(): Promise<boolean> {
  setPageOption(FALLBACK, '1');
  return attempt(async () => {
    pageHub ??= import('./page-hub').then(({ openPageHub }) => openPageHub(server?.configs ?? []));
    const starting = pageHub;
    try {
      const { client } = await starting;
      if (pageHub === starting) setConnection(hasWebHid() ? 'webhid' : 'demo', client);
    } catch (error) {
      if (pageHub === starting) setConnection('lost');
      pageHub = undefined;
      throw error;
    }
  });
}

/** Only a hub in this page holds a permission that could be withdrawn. */
export async function forgetKeyboard(keyboardId: string): Promise<void> {
  await (await pageHub)?.forget(keyboardId);
}

async function handOver(daemon: Client): Promise<void> {
  if (!hasWebHid() || !daemon.state.allows.includes('write')) return;
  // Where storage is refused, or there is no database, the page has kept nothing.
  const databases = await indexedDB.databases().catch(() => []);
  if (databases.length > 0) await (await import('./handover')).handOverStore(daemon);
}

/** Keeps this browser's copy of the daemon's choices about macros up to date. */
function followPrivacy(daemon: Client): void {
  if (!hasWebHid() || !daemon.state.allows.includes('write')) return;
  let revision = daemon.state.privacyRevision;
  async function copy(): Promise<void> {
    const choices = await daemon.call('history.privacy', {});
    if (choices.macros === 'unasked' && choices.marks.length === 0) return;
    await (await import('./handover')).copyPrivacy(choices);
  }
  // Where the browser refuses storage, no hub in this page can store a macro either.
  const follow = (): void =>
    void copy().catch((error: unknown) => {
      if (!hasCode(error, 'storage-unavailable')) showUnlessDisconnected(error);
    });
  follow();
  daemon.subscribe(() => {
    if (revision === daemon.state.privacyRevision) return;
    revision = daemon.state.privacyRevision;
    follow();
  });
}

async function stopPageHub(): Promise<void> {
  const running = pageHub;
  pageHub = undefined;
  setPageOption(FALLBACK, undefined);
  await (await running)?.stop();
}
