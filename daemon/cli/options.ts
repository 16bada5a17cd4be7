import type { Command } from 'commander';
import { resolve } from 'node:path';
import { DEFAULT_DATA_DIR } from '../folders';
import { DEFAULT_UPSTREAM } from '../store/catalog';
import { parseHttpUrl, parsePath, repeatable } from './arguments';

export interface CommonOptions {
  readonly dataDir: string;
  /** Absent with `--offline`. */
  readonly upstreamUrl?: string;
  readonly device?: string;
  readonly configsFile?: string;
  readonly profiles: readonly string[];
}

interface Flags {
  dataDir: string;
  definitionsUrl: string;
  offline?: boolean;
  device?: string;
  configs?: string;
  virtual?: string[];
}

/** The program's own options are recognised before and after a command's name. */
export function addCommonOptions(program: Command): void {
  program
    .option('--data-dir <dir>', 'where Keywright keeps its data', parsePath, DEFAULT_DATA_DIR)
    .option('--device <id>', 'the keyboard to use when there are several (see "list")')
    .option('--offline', 'never ask the upstream for definitions')
    .option('--definitions-url <url>', 'the upstream catalog', parseHttpUrl, DEFAULT_UPSTREAM)
    .option('--configs <file>', 'more device configs, as a JSON list', parsePath)
    .option(
      '--virtual <profile>',
      'use a virtual keyboard and leave real ones alone (repeatable)',
      repeatable(parsePath),
    );
}

export function commonOptions(command: Command): CommonOptions {
  const flags = command.optsWithGlobals<Flags>();
  return {
    dataDir: resolve(flags.dataDir),
    upstreamUrl: flags.offline ? undefined : flags.definitionsUrl,
    device: flags.device,
    configsFile: flags.configs,
    profiles: flags.virtual ?? [],
  };
}
