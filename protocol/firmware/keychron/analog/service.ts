import { profileChanges } from '../../../layout/analog/difference';
import { PROFILE_TRAVEL } from '../../../layout/analog/limits';
import {
  type AnalogProfile,
  DKS_SLOTS,
  PAIR_SLOTS,
  PROFILE_COUNT,
  type Role,
  TRAVEL_FIELDS,
  type Travels,
} from '../../../layout/analog/profiles';
import { FULL_TRAVEL_MM, toHundredths } from '../../../layout/actuation';
import type { ServiceContext } from '../../driver';
import type { AnalogProfileService } from '../../services';
import { sizesIn } from '../allowed';
import { ANALOG_VERSION, AnalogId, Command, profileBytesOf, STATUS_AT } from '../ids';
import { send } from '../requests';
import { ProfileImage, type Span } from './image';
import { keychronAnalogProblems as problems } from './problems';
import { readKeys, readProfile, readSpans } from './read';
import {
  heirsOf,
  MASK_BYTES_PER_ROW,
  roleWrites,
  singleWrite,
  travelWrites,
  type Write,
} from './writes';

/** A mask has room for no more. */
const [MOST_ROWS, MOST_COLS] = [8, 8 * MASK_BYTES_PER_ROW];
const FINE_TRAVEL_AT = 6;
const FINE_STEPS_PER_MM = 60;

const saveOf = (profile: number): number[] => [Command.analog, AnalogId.saveProfile, profile];

/**
 * A marker among the owed saves, for as long as keys may still follow old global values. Sent as a
 * request, it would name no key and do nothing.
 */
const catchUpOf = (profile: number): number[] => [Command.analog, AnalogId.setTravels, profile];

async function assertVersion({ wire }: ServiceContext): Promise<void> {
  const [, , version = 0] = await wire.request([Command.analog, AnalogId.getVersion]);
  if (version !== ANALOG_VERSION) {
    throw problems.error('analog-version', { version, known: ANALOG_VERSION });
  }
}

async function readActive({ wire, definition }: ServiceContext): Promise<number> {
  const { rows, cols } = definition.matrix;
  const reply = await wire.request([Command.analog, AnalogId.getProfiles]);
  const { count = 0, bytes = 0, dksSlots = 0, socdSlots = 0 } = sizesIn(reply).profiles ?? {};
  const [, , active = 0] = reply;
  const expected = [PROFILE_COUNT, profileBytesOf(rows * cols), DKS_SLOTS, PAIR_SLOTS];
  const isKnown = String([count, bytes, dksSlots, socdSlots]) === String(expected);
  if (!isKnown || rows > MOST_ROWS || cols > MOST_COLS) {
    const params = { count, size: bytes, dksSlots, pairSlots: socdSlots, rows, cols };
    throw problems.error('analog-shape', params);
  }
  if (active >= count) throw problems.error('analog-unreadable', { number: active + 1 });
  return active;
}

async function sendAll({ wire }: ServiceContext, profile: number, writes: Write[]): Promise<void> {
  for (const [sub, ...parameters] of writes) {
    await send(wire, [Command.analog, sub, profile, ...parameters]);
  }
}

async function save({ wire, owedSaves }: ServiceContext, profile: number): Promise<void> {
  const reply = await wire.ask(saveOf(profile));
  if (reply?.[STATUS_AT] !== 0) throw problems.error('analog-not-saved', { number: profile + 1 });
  await owedSaves.remove(saveOf(profile));
}

/** All of them are worked out before the first is sent, so that a refusal leaves nothing half done. */
async function planWrites(
  context: ServiceContext,
  profile: number,
  from: AnalogProfile,
  to: AnalogProfile,
): Promise<Write[]> {
  const { matrix } = context.definition;
  const changes = profileChanges(from, to);
  const image = new ProfileImage(matrix);
  const globals = TRAVEL_FIELDS.filter((field) => from.global[field] !== to.global[field]);
  const spans: Span[] = globals.length > 0 ? [image.recordsSpan] : [];
  const own = new Map<number, Partial<Travels>>();
  const roles = new Map<number, Role | undefined>();
  for (const change of changes) {
    if (change.place === 'travels') own.set(change.at, change.to);
    if (change.place !== 'role') continue;
    roles.set(change.at, change.to);
    if (change.to?.kind !== 'dks') continue;
    // A key that needs a slot is given one by what the slots hold.
    spans.push(change.from?.kind === 'dks' ? image.recordsSpan : [0, image.tailSpan[0]]);
  }
  if (spans.length > 0) await readSpans(context, profile, spans, image);
  return [
    ...changes.map((change) => singleWrite(change, matrix)).filter((each) => each !== undefined),
    ...travelWrites(new Map([...heirsOf(globals, image), ...own]), matrix),
    ...roleWrites(roles, image, matrix),
  ];
}

async function write(
  context: ServiceContext,
  profile: number,
  from: AnalogProfile,
  to: AnalogProfile,
): Promise<AnalogProfile> {
  const { owedSaves, beforeWrite } = context;
  await beforeWrite({ part: 'actuation' });
  const changes = profileChanges(from, to);
  const writes = await planWrites(context, profile, from, to);
  await owedSaves.add(saveOf(profile));
  const isGlobal = changes.some(({ place }) => place === 'global');
  if (isGlobal) await owedSaves.add(catchUpOf(profile));
  await sendAll(context, profile, writes);
  if (isGlobal) await owedSaves.remove(catchUpOf(profile));
  await save(context, profile);
  const keys = changes.flatMap((change) => (change.place === 'travels' ? change.at : []));
  return keys.length === changes.length
    ? readKeys(context, profile, keys, from)
    : readProfile(context, profile);
}

async function catchUp(context: ServiceContext, profile: number): Promise<void> {
  const { matrix } = context.definition;
  const image = new ProfileImage(matrix);
  await readSpans(context, profile, [image.recordsSpan], image);
  await sendAll(context, profile, travelWrites(heirsOf(TRAVEL_FIELDS, image), matrix));
  await context.owedSaves.remove(catchUpOf(profile));
}

/** Keychron's `A9`. Each request but those for the version and the sizes waits until both are known. */
export function analogProfileService(context: ServiceContext): AnalogProfileService {
  const { wire, owedSaves, beforeWrite } = context;
  let isKnown = false;

  async function readActiveOfKnown(): Promise<number> {
    if (!isKnown) await assertVersion(context);
    isKnown = false;
    const active = await readActive(context);
    isKnown = true;
    return active;
  }

  const ofKnown =
    <Given extends unknown[], Result>(work: (...given: Given) => Promise<Result>) =>
    async (...given: Given): Promise<Result> => {
      if (!isKnown) await readActiveOfKnown();
      return work(...given);
    };

  return {
    limits: { fields: [], travel: PROFILE_TRAVEL, releaseGapMm: 0.3, needsSelfCheck: false },
    readActive: readActiveOfKnown,
    readProfile: ofKnown((profile) => readProfile(context, profile)),
    readKeys: ofKnown((profile, keys, known) => readKeys(context, profile, keys, known)),
    write: ofKnown((profile, from, to) => write(context, profile, from, to)),

    select: ofKnown(async (profile) => {
      await beforeWrite({ part: 'actuation' });
      await sendAll(context, profile, [[AnalogId.selectProfile]]);
      return readActiveOfKnown();
    }),

    async finishOwed() {
      const owed = (await owedSaves.list()).filter(([id]) => id === Command.analog);
      if (owed.length > 0 && !isKnown) await readActiveOfKnown();
      for (const [, sub, profile = 0] of owed) {
        await (sub === AnalogId.saveProfile ? save : catchUp)(context, profile);
      }
    },

    readTravel: ofKnown(async (row, col) => {
      const reply = await send(wire, [Command.analog, AnalogId.getTravel, row, col]);
      const travel = (reply[FINE_TRAVEL_AT] ?? 0) / FINE_STEPS_PER_MM;
      return Math.min(toHundredths(travel) / 100, FULL_TRAVEL_MM);
    }),

    // Keys also calibrate themselves in use, so all that counts is that no calibration is under way.
    hasPassedSelfCheck: ofKnown(async () => {
      const [, , , step] = await wire.request([Command.analog, AnalogId.getCalibrationState]);
      return step === 0;
    }),
  };
}
