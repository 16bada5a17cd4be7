import type { Command } from 'commander';
import { realpath } from 'node:fs/promises';
import type { Client } from '../../protocol/client/client';
import { loadConfigs } from '../configs';
import { findDaemon, type DaemonRecord } from '../daemon-record';
import { fileError } from '../files';
import { Resources } from '../resources';
import { MacroNotices } from './macro-notices';
import { commonOptions, type CommonOptions } from './options';
import { printError } from './output';
import { connectTo } from './running-daemon';

interface ClientOptions {
  /** The work is on stored data, and can do without the USB driver. */
  readonly isDriverOptional?: boolean;
  /** A hub of this process then finishes no save or load that an earlier one left half done. */
  readonly isReadOnly?: boolean;
}

/** Runs `work` through the data folder's daemon, or else on a hub of this process. */
export async function withClient<T>(
  command: Command,
  work: (client: Client) => Promise<T>,
  clientOptions: ClientOptions = {},
): Promise<T> {
  const resources = new Resources();
  const notices = new MacroNotices();
  let client: Client | undefined;
  // The client closes after a hub that runs in this process has stopped, so that it gets the hub's
  // last changes.
  resources.add(() => client?.close());
  try {
    client = await connect(commonOptions(command), clientOptions, resources);
    notices.watch(client);
    return await work(client);
  } finally {
    await resources.release();
    await notices.print();
  }
}

async function connect(
  options: CommonOptions,
  clientOptions: ClientOptions,
  resources: Resources,
): Promise<Client> {
  const configs = await loadConfigs(options.configsFile);
  const daemon = await findDaemon(options.dataDir);
  if (daemon && (await servesAll(daemon, options.profiles))) {
    return connectTo(daemon, options.dataDir);
  }
  const { openAdapter } = await import('../devices/adapter');
  const { HidUnavailableError } = await import('../devices/node-hid');
  const { startLocalHub, connectToHub } = await import('../local-hub');
  const adapter = await openAdapter(options.profiles, resources, configs).catch(
    (error: unknown) => {
      if (!clientOptions.isDriverOptional || !(error instanceof HidUnavailableError)) throw error;
      printError(`warning: ${error.message}`);
      return undefined;
    },
  );
  const allow = clientOptions.isReadOnly ? (['read', 'secrets'] as const) : undefined;
  const { hub } = await startLocalHub({ ...options, configs, adapter, allow }, resources);
  return connectToHub(hub);
}

/** A command meant for a virtual keyboard must never land on the daemon's real one. */
async function servesAll(daemon: DaemonRecord, profiles: readonly string[]): Promise<boolean> {
  for (const profile of profiles) {
    const path = await realpath(profile).catch((error: unknown) => {
      throw fileError(`read ${profile}`, error);
    });
    if (!daemon.profiles.includes(path)) return false;
  }
  return true;
}
