import type { Command } from 'commander';
import type { Client } from '../../protocol/client/client';
import type { KeyboardState } from '../../protocol/contract/state';
import { isInUse } from '../../protocol/features/definitions/in-use';
import { qmkName } from '../../protocol/features/definitions/qmk-offers';
import type { Candidate } from '../../protocol/features/definitions/search';
import { qmkFolder } from '../../protocol/formats/qmk/data';
import { UsageError } from './arguments';
import { choiceName } from './definition-search';
import { formatTable, printError, printJson, printLine, type ReportFlags } from './output';
import { withClient } from './with-client';
import { notReadyError, settledKeyboard } from './with-keyboard';

export interface ChooseFlags extends ReportFlags {
  readonly layout?: string;
}

export function chooseDefinition(
  given: string | undefined,
  { layout, json }: ChooseFlags,
  command: Command,
): Promise<void> {
  const name = given?.trim().toLowerCase();
  if (name === undefined && layout !== undefined) {
    throw new UsageError("--layout needs the name of one of QMK's keyboards before it.");
  }
  return withClient(command, async (client) => {
    const keyboard = await settledKeyboard(client, command);
    const { candidates } = await client.call('definitions.candidates', { keyboard: keyboard.id });
    if (name === undefined) return list(client, keyboard, candidates, json);
    const candidate = candidates.find((each) => choiceName(each, candidates) === name);
    if (candidate && layout !== undefined) {
      throw new UsageError(`--layout is for QMK's keyboards, and not for "${name}".`);
    }
    if (candidate) {
      const { origin, version, slot } = candidate;
      await client.call('definitions.choose', { keyboard: keyboard.id, origin, version, slot });
    } else {
      await chooseQmk(client, keyboard, name, layout?.trim());
    }
    const now = await settledKeyboard(client, command);
    if (now.status !== 'ready') throw await notReadyError(client, now);
    const { origin, version, qmk } = now.definition;
    if (json)
      return printJson({ choice: name, name: now.name, origin, version, layout: qmk?.layout });
    printLine(`Now using ${now.name} (${qmk ? `${qmk.folder}, ${qmk.layout}` : name}).`);
  });
}

async function chooseQmk(
  client: Client,
  { id, name }: KeyboardState,
  folder: string,
  layout: string | undefined,
): Promise<void> {
  if (
    !qmkFolder.safeParse(folder).success ||
    /^(draft|catalog|maker|keyboard)(\/|$)/.test(folder)
  ) {
    throw new Error(
      `${name} has no choice "${folder}". "keywright definitions choose" lists them.`,
    );
  }
  await client.call('definitions.chooseQmk', { keyboard: id, folder, layout });
  const { layouts } = await client.call('definitions.qmkKeyboard', { keyboard: id, folder });
  if (layout !== undefined || layouts.length === 1) return;
  const rows = layouts.map((each) => ['', each.name, `${each.keys.length} keys`]);
  printError([
    'note: It has several layouts. Add --layout NAME for another:',
    ...formatTable(rows),
  ]);
}

async function list(
  client: Client,
  keyboard: KeyboardState,
  candidates: readonly Candidate[],
  json?: boolean,
): Promise<void> {
  const search = await client.call('definitions.search', {
    keyboard: keyboard.id,
    isThorough: true,
  });
  const inUse = keyboard.status === 'ready' ? keyboard.definition : undefined;
  const offers = search.qmk.map((each) => ({ choice: each.folder, name: qmkName(each) }));
  // The one in use is listed offline too.
  if (inUse?.qmk && !offers.some(({ choice }) => choice === inUse.qmk?.folder)) {
    offers.unshift({ choice: inUse.qmk.folder, name: keyboard.name });
  }
  const rows = [
    ...candidates.map((each) => ({
      choice: choiceName(each, candidates),
      name: each.name,
      origin: each.origin,
      isInUse: isInUse(each, inUse),
    })),
    ...offers.map((each) => ({
      ...each,
      origin: 'qmk',
      isInUse: each.choice === inUse?.qmk?.folder,
    })),
  ];
  const qmkOutcome = search.tried.at(-1);
  if (qmkOutcome && search.qmk.length === 0) printError(`note: ${qmkOutcome.message}`);
  if (json) return printJson(rows);
  if (rows.length === 0) return printLine(`There is no definition to choose for ${keyboard.name}.`);
  const cells = rows.map((row) => [row.choice, row.name, row.origin, row.isInUse ? 'in use' : '']);
  printLine(formatTable([['CHOICE', 'NAME', 'FROM', ''], ...cells]));
}
