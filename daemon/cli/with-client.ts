import type { Command } from 'commander';
import { realpath } from 'node:fs/promises';
import type { Client } from '../../protocol/client/client';
import { loadConfigs } from '../configs';
import { findDaemon, type DaemonRecord } from '../daemon-record';
import { fileError } from '../files';
import { Resources } from '../resources';
import { commonOptions, type CommonOptions } from './options';
import { connectTo } from './running-daemon';

/** Runs `work` through the data folder's daemon, or else on a hub of this process. */
export async function withClient<T>(
  command: Command,
  work: (client: Client) => Promise<T>,
): Promise<T> {
  const resources = new Resources();
  try {
    const client = await connect(commonOptions(command), resources);
    resources.add(() => client.close());
    return await work(client);
  } finally {
    await resources.release();
  }
}

async function connect(options: CommonOptions, resources: Resources): Promise<Client> {
  const configs = await loadConfigs(options.configsFile);
  const daemon = await findDaemon(options.dataDir);
  if (daemon && (await servesAll(daemon, options.profiles))) {
    return connectTo(daemon, options.dataDir);
  }
  const { openAdapter } = await import('../devices/adapter');
  const { startLocalHub, connectToHub } = await import('../local-hub');
  const adapter = await openAdapter(options.profiles, resources, configs);
  const { hub } = await startLocalHub({ ...options, configs, adapter }, resources);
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
