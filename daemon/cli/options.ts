import type { Command } from 'commander';
import { resolve } from 'node:path';
import { DEFAULT_DATA_DIR } from '../folders';
import { chooseHosts, DEFAULT_HOSTS, type Hosts } from '../hosts';
import { parseHttpUrl, parsePath, repeatable } from './arguments';

export interface CommonOptions extends Hosts {
  readonly dataDir: string;
  readonly device?: string;
  readonly configsFile?: string;
  readonly profiles: readonly string[];
}

interface Flags {
  dataDir: string;
  definitionsUrl?: string;
  makersUrl?: string;
  qmkUrl?: string;
  offline?: boolean;
  device?: string;
  configs?: string;
  virtual?: string[];
}

/** The program's own options are recognised before and after a command's name. */
export function addCommonOptions(program: Command): void {
  program
    .option('--data-dir <dir>', 'where Keywright keeps its data', parsePath, DEFAULT_DATA_DIR)
    .option('--device <id>', 'the keyboard to use, by its id or name (see "list")')
    .option('--offline', 'never ask any host for definitions')
    .option(
      '--definitions-url <url>',
      `the upstream catalog, in place of ${DEFAULT_HOSTS.upstreamUrl}; no default host is then asked`,
      parseHttpUrl,
    )
    .option(
      '--makers-url <url>',
      `the host of makers' own definitions, in place of ${DEFAULT_HOSTS.makersUrl}`,
      parseHttpUrl,
    )
    .option(
      '--qmk-url <url>',
      `the host of QMK's keyboard data, in place of ${DEFAULT_HOSTS.qmkUrl}`,
      parseHttpUrl,
    )
    .option('--configs <file>', 'more device configs, as a JSON list', parsePath)
    .option(
      '--virtual <profile>',
      'use a virtual keyboard and leave real ones alone (repeatable)',
      repeatable(parsePath),
    );
}

export function commonOptions(command: Command): CommonOptions {
  const flags = command.optsWithGlobals<Flags>();
  const { definitionsUrl: upstreamUrl, makersUrl, qmkUrl } = flags;
  return {
    dataDir: resolve(flags.dataDir),
    ...(flags.offline ? {} : chooseHosts({ upstreamUrl, makersUrl, qmkUrl })),
    device: flags.device,
    configsFile: flags.configs,
    profiles: flags.virtual ?? [],
  };
}
