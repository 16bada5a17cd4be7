import type { Command } from 'commander';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { askYes } from './ask';
import { printError, printJson, printLine, type ReportFlags } from './output';
import { readyKeyboard, suggestForce, withRecordedKeyboard } from './recorded-keyboard';

interface Flags extends ReportFlags {
  readonly yes?: boolean;
  readonly force?: boolean;
}

export function addResetCommand(program: Command): void {
  program
    .command('reset')
    .description("go back to the factory's keymap, after a snapshot")
    .option('--yes', 'do not ask')
    .option('--force', 'go on although the keyboard has macros of which history has no copy')
    .option('--json', 'print JSON')
    .action(reset);
}

async function confirm({ name, capabilities }: ReadyKeyboard): Promise<void> {
  const knobs = capabilities.encoders ? ' and knob' : '';
  const more = capabilities.entries
    ? ' So do its tap dances, combos, key overrides and timing settings.'
    : '';
  printError(
    `Every key${knobs} of ${name}, on all layers, goes back to what its maker gave it.${more} Macros and lighting normally stay. A snapshot is taken first.`,
  );
  if (await askYes('Reset it?')) return;
  throw new Error('Nothing was reset. Answer "y", or add --yes.');
}

function reset({ yes, force, json }: Flags, command: Command): Promise<void> {
  return withRecordedKeyboard(command, async (client, keyboard) => {
    const state = readyKeyboard(client, keyboard);
    if (state && !yes) await confirm(state);
    const result = await client.call('layout.reset', { keyboard, force }).catch(suggestForce);
    const { changeCount, snapshotId } = result;
    if (json) return printJson(result);
    printLine(
      changeCount === 0
        ? 'Nothing changed: the keyboard has its factory settings already, or its firmware ignores the reset.'
        : `Back to factory settings. Changes: ${changeCount}. "keywright restore ${snapshotId}" undoes this.`,
    );
  });
}
