import type { Client } from '../../protocol/client/client';
import { withoutFiles } from '../../protocol/contract/open-file';
import type { PendingKeyboard } from '../../protocol/contract/state';
import { qmkName } from '../../protocol/features/definitions/qmk-offers';
import type { Candidate, Search } from '../../protocol/features/definitions/search';
import { formatTable } from './output';

/** What `definitions choose` calls a candidate: `catalog`, `catalog/v2` or `draft/v3/1a2b3c4d`. */
export function choiceName(candidate: Candidate, all: readonly Candidate[]): string {
  const { origin, version, slot } = candidate;
  const isOnly = all.filter((each) => each.origin === origin).length === 1;
  return isOnly ? origin : [origin, version, ...(slot ? [slot] : [])].join('/');
}

/** What was tried for a keyboard that has no definition, what is on offer, and where to get one. */
export async function describeSearch(
  client: Client,
  { id, status }: PendingKeyboard,
): Promise<string[]> {
  if (status !== 'needs-definition') return [];
  const search = await client.call('definitions.search', { keyboard: id });
  const device = withoutFiles(client.state.keyboards).length > 1 ? ` --device ${id}` : '';
  const offers = offerRows(search).map(([name, about]) => [
    '',
    `keywright definitions choose${name && ` ${name}`}${device}`,
    about,
  ]);
  const sites = search.sites.map(({ maker, url }) => ['', maker, url]);
  return [
    'Where Keywright looked:',
    formatTable(search.tried.map(({ message }) => ['', message])),
    ...(offers.length > 0
      ? ['If one of these is your keyboard, take it:', formatTable(offers)]
      : []),
    ...(sites.length > 0
      ? ['Owners usually get the file here, and a zip can be added as it is:', formatTable(sites)]
      : ['Makers usually have the file on their support page, as "VIA JSON". A zip will do.']),
  ].flat();
}

function offerRows({ passedOver, qmk }: Search): [name: string, about: string][] {
  const likely = qmk.length === 1 ? qmk : qmk.filter(({ isNamesake }) => isNamesake).slice(0, 4);
  const rows: [string, string][] = [
    ...passedOver.map((each): [string, string] => [choiceName(each, passedOver), each.name]),
    ...likely.map((each): [string, string] => [
      each.folder,
      `${qmkName(each)} (QMK's data)`.trim(),
    ]),
  ];
  if (qmk.length > likely.length) rows.push(['', `lists all ${qmk.length} of QMK's`]);
  return rows;
}
