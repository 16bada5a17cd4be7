import type { Command } from 'commander';
import type { Client } from '../../../protocol/client/client';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { lightingModules } from '../../../protocol/definitions/lighting-modules';
import { hostOf } from '../../../protocol/host-layouts';
import { LEVELS } from '../../../protocol/host-layouts/table';
import type { KeycodeContext, PaletteContext } from '../../../protocol/keycodes';
import { createSearch } from '../../../protocol/keycodes/search';
import type { SearchSystem } from '../../../protocol/keycodes/search/systems';
import { findDaemon } from '../../daemon-record';
import { UsageError } from '../arguments';
import { commonOptions } from '../options';
import { ErrorWithAdvice, formatTable, printJson, printLine, type ReportFlags } from '../output';
import { withClient } from '../with-client';
import { settledKeyboards, withKeyboard } from '../with-keyboard';
import { explain } from './english';

interface KeysFlags extends ReportFlags {
  readonly system: SearchSystem;
  readonly layout: string;
  readonly limit: number;
}

/** Without a keyboard, the search takes today's usual firmware, with all that it can have. */
const ANY_KEYBOARD: PaletteContext = {
  numbering: 12,
  layerCount: 32,
  macroCount: 128,
  tapDanceCount: 32,
  lightingModules: ['qmk_lighting'],
};

export async function find(words: string[], flags: KeysFlags, command: Command): Promise<void> {
  const host = legendsOf(flags.layout);
  const keyboard = await keyboardOf(command);
  const search = createSearch(
    { ...(keyboard ? contextOf(keyboard) : ANY_KEYBOARD), host },
    explain,
  );
  const query = words.join(' ');
  const found = search(query, { system: flags.system, limit: flags.limit || undefined }).map(
    (result) => ({
      name: result.code,
      value: result.value,
      label: result.legend.label,
      description: explain(result),
    }),
  );
  if (flags.json) printJson(found);
  if (found.length === 0) {
    throw new ErrorWithAdvice(`No key matches "${query}".`, 'Try another word, or fewer letters.');
  }
  if (!flags.json)
    printLine(formatTable(found.map(({ name, description }) => [name, description])));
}

function legendsOf(layout: string): KeycodeContext['host'] {
  const id = layout.trim().toLowerCase();
  const host = hostOf(id);
  if (host || id === 'us') return host?.legends;
  const known = ['us', ...Object.keys(LEVELS)].join(', ');
  throw new UsageError(`No layout is called "${layout}".`, `These are known: ${known}`);
}

/** The keyboard that was asked for, or the daemon's only one. A mere search opens no device. */
async function keyboardOf(command: Command): Promise<ReadyKeyboard | undefined> {
  const { device, profiles, dataDir } = commonOptions(command);
  if (device !== undefined || profiles.length > 0) {
    return withKeyboard(command, (client, id) => settled(client, id));
  }
  if (!(await findDaemon(dataDir))) return undefined;
  return withClient(command, async (client) => {
    const [only, other] = (await settledKeyboards(client)).filter(
      ({ status }) => status === 'ready',
    );
    return only && !other ? settled(client, only.id) : undefined;
  });
}

/** The keyboard once its macros are counted, or undefined if it is gone by then. */
async function settled(client: Client, id: string): Promise<ReadyKeyboard | undefined> {
  const { keyboard } = await client.until(({ keyboards }) => {
    const state = keyboards[id];
    if (state?.status !== 'ready') return { keyboard: undefined };
    return state.macros || state.isLoaded ? { keyboard: state } : undefined;
  });
  return keyboard;
}

function contextOf(keyboard: ReadyKeyboard): PaletteContext {
  const { numbering, layerCount, definition, capabilities, macros, names } = keyboard;
  return {
    numbering,
    layerCount,
    macroCount: macros?.status === 'ready' ? macros.value.macros.length : 0,
    customKeycodes: definition.definition.customKeycodes,
    tapDance: keyboard.config?.tapDance,
    tapDanceCount: capabilities.entries?.tapDances,
    layerNames: Array.from(
      { length: layerCount },
      (_, layer) => names?.layers[layer] || keyboard.systems?.names?.[layer],
    ),
    macroNames: names?.macros,
    lightingModules: lightingModules(definition),
    midi: definition.definition.vial?.midi,
    unlistedKeys: capabilities.unlistedKeys,
  };
}
