import type { Keyboard } from '../../hub/context';
import type { Entries } from '../../layout/entries';
import { KeywrightError } from '../../problem';
import { addEntry, editEntry } from '../entries/edit';
import { type NamedEntry, namedEntry } from '../entries/named';
import { knownEntries, readAll } from '../entries/slots';
import { type Outcome, outcomeOf, type RuleKind, type RuleLogic } from './rule';

function accepted<Kind extends RuleKind>({ rule, refusal }: Outcome<Kind>): Entries[Kind] {
  if (refusal) throw new KeywrightError(refusal);
  return rule;
}

export async function addRule<Kind extends RuleKind, Change>(
  keyboard: Keyboard,
  logic: RuleLogic<Kind, Change>,
  change: Change,
): Promise<NamedEntry<Kind>> {
  const { layerCount } = keyboard.state;
  const beside = (slots: readonly Entries[Kind][]): Entries[Kind] =>
    accepted(outcomeOf(logic, change, { slots, layerCount }));
  const rule = beside([]);
  return namedEntry(keyboard, logic.kind, await addEntry(keyboard, logic.kind, rule, beside), rule);
}

export async function setRule<Kind extends RuleKind, Change>(
  keyboard: Keyboard,
  logic: RuleLogic<Kind, Change>,
  index: number,
  change: Change,
): Promise<NamedEntry<Kind>> {
  const { layerCount } = keyboard.state;
  const known = knownEntries(keyboard, logic.kind) ?? (await readAll(keyboard, logic.kind));
  const rule = await editEntry(keyboard, logic.kind, index, (held) =>
    accepted(outcomeOf(logic, change, { slots: known.with(index, held), index, layerCount })),
  );
  return namedEntry(keyboard, logic.kind, index, rule);
}
