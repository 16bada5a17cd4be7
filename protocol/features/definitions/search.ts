import type { ResolvedDefinition } from '../../contract/state';
import type { Device, HubContext } from '../../hub/context';
import type { DefinitionSource } from '../../hub/definition-choices';
import { messageOf, type Problem } from '../../problem';
import { formatUsbIds } from '../../usb-id';
import { type MakerSite, makerSitesFor } from './maker-sites';
import { draftProblems, searchProblems as notes } from './problems';
import { findQmkOffers, type QmkOffer } from './qmk-offers';

/** A stored or published definition that can be chosen for a keyboard. */
export interface Candidate extends Omit<DefinitionSource, 'origin'> {
  readonly origin: DefinitionSource['origin'] | 'keyboard';
  readonly name: string;
  readonly fileName?: string;
  readonly maker?: string;
}

export interface Search {
  /** What came of each place, in the order of looking. */
  readonly tried: readonly Problem[];
  /** Definitions with the keyboard's ids that were not taken, as they may be another model's. */
  readonly passedOver: readonly Candidate[];
  readonly qmk: readonly QmkOffer[];
  readonly sites: readonly MakerSite[];
}

export function candidateOf(found: ResolvedDefinition & Pick<Candidate, 'origin'>): Candidate {
  const { origin, version, slot, fileName, maker, definition } = found;
  return { origin, version, slot, name: definition.name, fileName, maker };
}

/** Tells how the keyboard's last connection looked for a definition, and what QMK's data offers. */
export async function search(
  hub: HubContext,
  device: Device,
  isThorough: boolean,
): Promise<Search> {
  const { passedOver, failures, own } = hub.library.lastLookup(device);
  const asked = await hub.library.hosts.asked();
  const ids = formatUsbIds(device.info);

  function outcomeOf(origin: 'catalog' | 'maker'): Problem {
    const other = passedOver.find((each) => each.origin === origin);
    if (other) return notes.problem('other-model', { name: other.definition.name, ids });
    const failure = failures.find((each) => each.origin === origin);
    if (failure) return notes.problem(`${origin}-failed`, { detail: failure.detail });
    return notes.problem(asked[origin] ? `${origin}-lacks` : `${origin}-not-asked`);
  }

  async function askQmk(): Promise<[Problem, QmkOffer[]]> {
    if (own) return [draftProblems.problem('carries-own', { name: device.identity.name }), []];
    if (!asked.qmk) return [notes.problem('qmk-not-asked'), []];
    try {
      const offers = await findQmkOffers(hub.library.hosts.qmk, device.info, isThorough);
      return [notes.problem(offers[0] ? 'qmk-has' : 'qmk-lacks', { total: offers.length }), offers];
    } catch (error) {
      return [notes.problem('qmk-failed', { detail: messageOf(error) }), []];
    }
  }

  const hasDrafts = passedOver.some(({ origin }) => origin === 'draft');
  const [qmkOutcome, qmk] = await askQmk();
  return {
    tried: [
      notes.problem(hasDrafts ? 'drafts-of-others' : 'no-draft'),
      outcomeOf('catalog'),
      outcomeOf('maker'),
      qmkOutcome,
    ],
    passedOver: passedOver.map(candidateOf),
    qmk,
    sites: makerSitesFor(device.info),
  };
}
