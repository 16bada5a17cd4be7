import type { ReadyKeyboard } from '../../protocol/contract/state';
import { printError } from './output';

export function printOfferOfMyLayout({ name, model, profiles }: ReadyKeyboard): void {
  const offered = profiles?.all.find(({ id }) => id === profiles.offeredId);
  if (!offered) return;
  const use = `keywright profile use ${offered.id}${offered.model === model ? '' : ' --move'}`;
  printError(
    `note: ${name} is new here. "${use}" puts your layout "${offered.name}" on it, and with --dry-run lists the differences; "keywright profile dismiss" leaves it as it is.`,
  );
}
