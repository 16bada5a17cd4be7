import type { ResolvedDefinition } from '../../protocol/contract/state';
import type { DefinitionVersion } from '../../protocol/definitions/types';
import { messageOf } from '../../protocol/problem';
import { translationsPath } from '../i18n/languages';
import { showError } from '../ui/toasts';
import { connectionProblems } from './problems';
import type { KeepRequest } from './service-worker';
import { useConnection } from './store';

export const definitionPath = (version: DefinitionVersion, vendorProductId: number): string =>
  `/definitions/${version}/${vendorProductId}.json`;

export const makerFilePath = (version: DefinitionVersion, vendorProductId: number): string =>
  `/definitions/makers/${version}/${vendorProductId}.json`;

let stopFollowing: (() => void) | undefined;

async function keep(request: KeepRequest): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(request, [port2]);
  const failure = await new Promise<string | null>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<string | null>) => resolve(data);
  });
  port1.close();
  if (failure !== null) throw new Error(failure);
}

function report(error: unknown): void {
  // With the server gone there is nothing new to keep, and the page already says so.
  if (useConnection.getState().kind !== 'daemon') return;
  showError(connectionProblems.error('offline-failed', { detail: messageOf(error) }));
}

/** Has the service worker keep the app and the definitions in use, for when the server is gone. */
export async function keepForOffline(page: string, language: string): Promise<void> {
  // Browsers offer service workers only on HTTPS and localhost. The same goes for WebHID, so
  // nothing is lost elsewhere.
  if (!('serviceWorker' in navigator)) return;
  // Only a build has a service worker.
  if (import.meta.env.DEV) return;
  try {
    await navigator.serviceWorker.register('/service-worker.js');
    const routes = window.__remixManifest.url;
    const paths = new Set(['/', page, '/icon.svg', routes, translationsPath(language)]);
    stopFollowing ??= keepDefinitions();
    await keep({ paths: [...paths], withApp: true });
  } catch (error) {
    report(error);
  }
}

function documentsFor({
  version,
  definition,
  maker,
}: ResolvedDefinition): KeepRequest['documents'] {
  const id = definition.vendorProductId;
  if (maker === undefined) return { [definitionPath(version, id)]: definition };
  // The catalog is asked first. It must answer at once, and not with a draft that is gone since.
  return {
    [definitionPath(version, id)]: null,
    [makerFilePath(version, id)]: { ...definition, maker },
  };
}

async function keepDefinition(inUse: ResolvedDefinition): Promise<void> {
  const { version, definition, qmk } = inUse;
  // A Vial keyboard carries its own, which must not be served to others with its ids.
  if (definition.vial) return;
  if (!qmk) return keep({ documents: documentsFor(inUse) });
  // Kept as a catalog's file, one from QMK's data would be assumed for every keyboard with its ids.
  if (useConnection.getState().kind !== 'daemon' || !('hid' in navigator)) return;
  await (await import('./handover')).copyQmkChoice({ origin: 'qmk', version, definition, qmk });
}

function keepDefinitions(): () => void {
  const kept = new WeakSet<object>();
  const keepNew = (): void => {
    for (const keyboard of Object.values(useConnection.getState().hub?.keyboards ?? {})) {
      if (keyboard.status !== 'ready' || kept.has(keyboard.definition)) continue;
      kept.add(keyboard.definition);
      keepDefinition(keyboard.definition).catch(report);
    }
  };
  keepNew();
  return useConnection.subscribe(keepNew);
}
