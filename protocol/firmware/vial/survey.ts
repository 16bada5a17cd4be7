import { ENTRY_KINDS } from '../../layout/entries';
import { REPORT_BYTES } from '../../link/adapter';
import type { FamilySurvey, Question, Survey } from '../survey';
import { CommandId } from '../via/ids';
import { valueQuestion } from '../via/survey';
import { GET_COUNTS, getOperation, mayBeCounts } from './entries';
import { mayBeIdentity } from './identity';
import { VIA_PROTOCOL, VIAL_PREFIX, VialCommand } from './ids';
import { ValueId } from './lighting';
import { mayBeState } from './lock';
import { fromLittle, idsIn, toLittle } from './requests';

const IDENTITY_BYTES = 13;
const SIZE_BYTES = 4;
/** Real definitions are far smaller, and reading this much takes about half a minute. */
const MAX_DEFINITION_BYTES = 8192;
const MAX_SETTING_PAGES = 4;

/** Without `shownBytes`, the reply is left out. */
const question = (
  title: string,
  bytes: readonly number[],
  shownBytes = 0,
  hasForm?: Question['hasForm'],
): Question => ({
  title,
  request: [VIAL_PREFIX, ...bytes],
  echoBytes: 0,
  hasForm,
  shows: [0, shownBytes],
});

async function askDefinition(survey: Survey): Promise<void> {
  const isSize = (report: Uint8Array): boolean => !report.subarray(SIZE_BYTES).some(Boolean);
  const reply = await survey.ask(
    question('Size of the definition', [VialCommand.getDefinitionSize], SIZE_BYTES, isSize),
  );
  const size = reply ? fromLittle(reply, 0, SIZE_BYTES) : 0;
  if (size > MAX_DEFINITION_BYTES) return;
  for (let at = 0; at < size; at += REPORT_BYTES) {
    const bytes = [VialCommand.getDefinitionPage, ...toLittle(at / REPORT_BYTES, 2)];
    const shownBytes = Math.min(REPORT_BYTES, size - at);
    if (!(await survey.ask(question('The definition', bytes, shownBytes)))) return;
  }
}

async function askEntries(survey: Survey): Promise<void> {
  const bytes = [VialCommand.entries, GET_COUNTS];
  const counts = await survey.ask(question('Numbers of entries', bytes, REPORT_BYTES, mayBeCounts));
  for (const kind of ENTRY_KINDS.filter((_, at) => counts?.[at])) {
    survey.askLast(question('One entry of each kind', [VialCommand.entries, getOperation(kind)]));
  }
}

async function askSettings(survey: Survey): Promise<void> {
  const ids: number[] = [];
  for (let pages = 0; pages < MAX_SETTING_PAGES; pages++) {
    const after = ids.at(-1) ?? 0;
    const bytes = [VialCommand.listSettings, ...toLittle(after, 2)];
    const isPage = (report: Uint8Array): boolean => idsIn(report, after) !== undefined;
    const reply = await survey.ask(question('Ids of settings', bytes, REPORT_BYTES, isPage));
    const page = (reply && idsIn(reply, after)) ?? [];
    ids.push(...page);
    if (page.length < REPORT_BYTES / 2) break;
  }
  for (const id of ids.slice(0, 1)) {
    survey.askLast(question('One setting', [VialCommand.getSetting, ...toLittle(id, 2)]));
  }
}

export const vialSurvey: FamilySurvey = {
  async run(survey) {
    const lock = question('The lock', [VialCommand.getLockState], REPORT_BYTES, mayBeState);
    // In mid-unlock, Vial echoes the request for its VIA protocol.
    if (survey.isVersionEchoed) await survey.ask(lock);
    if (survey.protocol !== VIA_PROTOCOL) return;
    const bytes = [VialCommand.getIdentity];
    if (!(await survey.ask(question('Vial', bytes, IDENTITY_BYTES, mayBeIdentity)))) return;
    await survey.ask(lock);
    await askEntries(survey);
    await askSettings(survey);
    await survey.ask(valueQuestion('VialRGB', [CommandId.getCustomValue, ValueId.info], 3));
    await askDefinition(survey);
    survey.askLast(question('One knob', [VialCommand.getEncoder]));
  },
};
