import { toReport } from '../../link/pending';
import type { RequestOptions, Wire } from '../../link/wire';
import type { ServiceContext } from '../driver';
import { keychronDialect } from './dialect';
import { Command, type Feature, FEATURES, STATUS_AT } from './ids';
import { keychronProblems } from './problems';

/** What a service of this family gets. Its `wire` is the guarded one. */
export interface KeychronContext extends ServiceContext {
  /** What the firmware announces. Empty where it has none of Keychron's commands. */
  readonly features: ReadonlySet<Feature>;
}

/** Firmware that refuses the request, echoes it or is silent announces nothing. */
export async function readFeatures(wire: Wire): Promise<Set<Feature>> {
  return featuresIn(await wire.ask([Command.getFeatures]));
}

export function featuresIn(reply: Uint8Array | undefined): Set<Feature> {
  const bits = reply?.[2] ?? 0;
  return new Set(FEATURES.filter((_, bit) => bits & (1 << bit)));
}

/**
 * Sends a request whose reply has a status, and fails unless that says done. The firmware has announced
 * the feature, so a request that seems to be lacking gets another try: a radio may have lost its replies.
 */
export async function send(
  wire: Wire,
  request: readonly number[],
  options?: RequestOptions,
): Promise<Uint8Array> {
  const first = options?.once ? undefined : await wire.ask(request, options);
  const reply = first ?? (await wire.request(request, { ...options, always: true }));
  if (reply[STATUS_AT] === 0) return reply;
  const command = keychronDialect.nameOf(toReport(request));
  throw keychronProblems.error('request-refused', { command });
}

/** Sends the saves of one command that this connection or an earlier one still owes. */
export async function sendOwedSaves(
  { wire, owedSaves }: ServiceContext,
  command: number,
): Promise<void> {
  for (const request of await owedSaves.list()) {
    if (request[0] !== command) continue;
    await send(wire, request);
    await owedSaves.remove(request);
  }
}

/** The reply to a reading that the firmware may lack, although it has announced it. */
export async function askIfPresent(
  wire: Wire,
  request: readonly number[],
): Promise<Uint8Array | undefined> {
  const reply = await wire.ask(request);
  return reply?.[STATUS_AT] === 0 ? reply : undefined;
}
