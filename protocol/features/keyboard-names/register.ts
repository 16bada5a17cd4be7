import type { KeyboardIdentity } from '../../contract/state';
import type { Device, HubContext, Keyboard } from '../../hub/context';
import type { Edit } from '../../hub/edit';
import { identityKey } from '../../hub/identity';
import { ownerOf } from '../../hub/journals';
import type { StoreWrite } from '../../hub/store';
import { Mutex } from '../../mutex';
import { oncePer } from '../../once-per';
import { toProblem } from '../../problem';
import { isSameName } from '../../typed-name';
import { claimingRecord, type HandedNickname, recordFor } from './hand-over';
import { type Match, matchRecords } from './match';
import { keyboardNameProblems } from './problems';
import {
  hashOfKeys,
  isToldByKeys,
  listRecords,
  type NameEntry,
  newRecordKey,
  type Sighting,
  storingRecord,
} from './records';

/** Nameless records of one model. Past it, the one that was not seen for longest goes. */
const MAX_NAMELESS = 32;

/** A plugged keyboard whose keys have been read. */
interface Member {
  readonly device: Device;
  keyboard: Keyboard;
  /** Its `identityKey`, which twins without serial numbers share. */
  readonly owner: string;
  /** As in its record. */
  commonKeys?: string;
  seen?: Sighting;
  /** A keyboard with neither a name nor a twin has none. */
  entry?: NameEntry;
  /** The keys by which alone it was recognised. A twin that turns up with them puts that in doubt. */
  knownBy?: string;
  /** Its connection is being closed on purpose, so the next one is to the same keyboard. */
  isStaying?: boolean;
}

const keysOf = ({ keyboard }: Member): string => hashOfKeys(keyboard.state.keymap);

/** A reset gives every keyboard the same keys, and what is loaded may well come from a twin. */
const leavesKeysCommon = ({ kind }: Edit, wereCommon: boolean): boolean =>
  kind === 'reset' || (wereCommon && (kind === 'load' || kind === 'profile'));

const mayBeTwins = (one: KeyboardIdentity, other: KeyboardIdentity): boolean =>
  one.id !== other.id && identityKey(one) === identityKey(other);

/** Knows which record belongs to each plugged keyboard of a hub, and shows that as its label. */
class Register {
  readonly #members = new WeakMap<Device, Member>();
  /** Whoever holds it must not wait for a keyboard's lock, since closing waits for it under that. */
  readonly #lock = new Mutex();
  #isWaiting = false;

  constructor(private readonly hub: HubContext) {
    let statuses = '';
    // A keyboard that waits for its twin goes on when that one fails or is unplugged.
    hub.state.subscribe(() => {
      if (!this.#isWaiting) return;
      const before = statuses;
      statuses = String(Object.values(hub.state.value.keyboards).map(({ status }) => status));
      if (statuses !== before) void Promise.resolve().then(() => this.#placeAll());
    });
  }

  /** Takes in a connection, once all of its layers are read. */
  async add(keyboard: Keyboard): Promise<void> {
    const device = this.hub.devices.find(keyboard.state.id);
    if (!device || keyboard.ended.aborted) return;
    const owner = identityKey(keyboard.state);
    const earlier = this.#members.get(device);
    const commonKeys = hashOfKeys(keyboard.state.keymap);
    const member = earlier?.owner === owner ? earlier : { device, keyboard, owner, commonKeys };
    if (member !== earlier) device.setLabel(undefined);
    this.#members.set(device, Object.assign(member, { keyboard, isStaying: false }));
    let lastKeys = commonKeys;
    keyboard.onEdit((edit) => {
      const wereCommon = lastKeys === member.commonKeys;
      lastKeys = keysOf(member);
      if (leavesKeysCommon(edit, wereCommon)) member.commonKeys = lastKeys;
      void this.#noteKeys(member);
    });
    keyboard.ended.addEventListener('abort', () => {
      if (member.isStaying) return;
      // The next connection on this path may be to its twin.
      void this.#noteKeys(member);
      this.#members.delete(device);
      device.setLabel(undefined);
    });
    await this.#noteKeys(member);
    await this.#placeAll();
  }

  async close(keyboard: Keyboard): Promise<void> {
    const member = this.#all().find((each) => each.keyboard === keyboard);
    if (!member) return;
    member.isStaying = true;
    await this.#noteKeys(member);
  }

  /** Without `name`, it takes the name away. Resolves to whether a twin could pass for it. */
  async rename(device: Device, name: string | undefined): Promise<boolean> {
    const member = await this.#labelled(device);
    await this.#sight(member);
    return this.#lock.run(async () => {
      const isIt = (other?: string): boolean => !!name && !!other && isSameName(name, other);
      if (name && this.#all().some((each) => each !== member && isIt(each.entry?.value.name))) {
        throw keyboardNameProblems.error('keyboard-name-taken', { name });
      }
      const key = member.entry?.key ?? newRecordKey(member.owner);
      const { commonKeys, seen } = member;
      const entry = { key, value: { name, keys: keysOf(member), commonKeys, seen } };
      const all = await listRecords(this.hub.store);
      // A name is one keyboard's, so one that is away loses it.
      const losers = all.filter((each) => each.key !== key && isIt(each.value.name));
      await this.hub.store.write([
        ...losers.map(({ key, value }) =>
          storingRecord(key, value.keys ? { ...value, name: undefined } : undefined),
        ),
        storingRecord(key, entry.value),
      ]);
      member.knownBy = undefined;
      this.#show(member, entry);
      const twins = all.filter((each) => each.key !== key && ownerOf(each.key) === member.owner);
      if (twins.some(({ value }) => value.keys === entry.value.keys)) return true;
      return !device.identity.serialNumber && !isToldByKeys(entry, twins);
    });
  }

  /** Takes over a name that was given in a page. */
  async adopt(handed: HandedNickname): Promise<void> {
    await this.#lock.run(async () => {
      const entry = recordFor(handed, await listRecords(this.hub.store));
      if (!entry) return;
      await this.hub.store.write([storingRecord(entry.key, entry.value)]);
      for (const member of this.#all()) {
        if (member.entry?.key === entry.key) this.#show(member, entry);
        // A keyboard that had no record is looked for anew.
        else if (!member.entry && keysOf(member) === handed.keys) member.device.setLabel(undefined);
      }
    });
    await this.#placeAll();
  }

  /** The names of keyboards that this one may be, and that no plugged keyboard has. */
  async spareNames(keyboard: Keyboard): Promise<string[]> {
    // A name from a page is filed under the model, since a page sees no serial number.
    const owners = [...new Set([identityKey(keyboard.state), keyboard.state.model])];
    const lists = await Promise.all(owners.map((owner) => listRecords(this.hub.store, owner)));
    const free = this.#free(lists.flat());
    return free.flatMap(({ value }) => value.name ?? []);
  }

  #all(): Member[] {
    return this.hub.devices.all().flatMap((device) => this.#members.get(device) ?? []);
  }

  #free(entries: readonly NameEntry[]): NameEntry[] {
    return entries.filter(({ key }) => !this.#all().some(({ entry }) => entry?.key === key));
  }

  #show(member: Member, entry: NameEntry | undefined): void {
    member.entry = entry;
    if (entry) member.commonKeys = entry.value.commonKeys;
    if (this.#members.get(member.device) !== member) return;
    member.device.setLabel({ key: entry?.key, name: entry?.value.name });
  }

  async #labelled(device: Device): Promise<Member> {
    const { ended } = device.keyboard();
    for (;;) {
      ended.throwIfAborted();
      const member = this.#members.get(device);
      if (member && device.identity.label) return member;
      await new Promise<void>((resolve) => {
        const stop = this.hub.state.subscribe(() => (stop(), resolve()));
      });
    }
  }

  /** Keeps a record up with our own edits, so that its keyboard is recognised by them. */
  #noteKeys(member: Member): Promise<void> {
    return this.#logged(member, () =>
      this.#lock.run(async () => {
        const { entry, keyboard } = member;
        if (!entry || !keyboard.state.keymap?.every(Boolean)) return;
        const value = { ...entry.value, keys: keysOf(member), commonKeys: member.commonKeys };
        if (value.keys === entry.value.keys) return;
        await this.hub.store.write([storingRecord(entry.key, value)], { isQuick: true });
        member.entry = { key: entry.key, value };
      }),
    );
  }

  /** It costs a report, so only keyboards that get a record are asked. */
  async #sight(member: Member): Promise<void> {
    const { keyboard, device } = member;
    if (member.seen || device.isHeld) return;
    await this.#logged(member, () =>
      keyboard.exclusive(async () => {
        const uptimeMs = await keyboard.services.identity?.readUptimeMs();
        if (uptimeMs === undefined) return;
        member.seen = { atMs: Date.now(), uptimeMs, path: device.info.path };
      }),
    );
  }

  /** Twins are recognised together, since each one's claim depends on what the others hold. */
  async #placeAll(): Promise<void> {
    const { keyboards } = this.hub.state.value;
    this.#isWaiting = false;
    const due = this.#all().filter(({ device }) => {
      if (device.identity.label) return false;
      const isEarly = this.#twinsOf(device).some((twin) => {
        const status = keyboards[twin.identity.id]?.status;
        return !this.#members.has(twin) && (status === 'connecting' || status === 'ready');
      });
      this.#isWaiting ||= isEarly;
      return !isEarly;
    });
    for (const member of due) {
      await this.#logged(member, () => this.#place(member));
      // Where nothing can be stored, it goes without a name.
      if (!member.device.identity.label) this.#show(member, undefined);
    }
  }

  #twinsOf({ identity }: Device): Device[] {
    return this.hub.devices.all().filter((other) => mayBeTwins(identity, other.identity));
  }

  async #place(arrival: Member): Promise<void> {
    const { device, owner } = arrival;
    const { store } = this.hub;
    await this.#lock.run(async () => {
      const writes = await claimingRecord(store, owner, keysOf(arrival));
      if (writes.length > 0) await store.write(writes);
    });
    const group = (): Member[] => this.#all().filter((each) => each.owner === owner);
    const hasTwin = this.#twinsOf(device).some(
      (twin) => (this.#members.get(twin)?.owner ?? owner) === owner,
    );
    if (device.identity.label || !(hasTwin || (await listRecords(store, owner)).length > 0)) return;
    await Promise.all(group().map((member) => this.#sight(member)));
    await this.#lock.run(async () => {
      const entries = await listRecords(store, owner);
      const [only] = entries;
      // A serial number that no twin has shared needs no further proof.
      const isOwn = only && entries.length === 1 && !hasTwin && device.identity.serialNumber;
      const arrivals = group().filter(({ entry }) => !entry);
      const free = this.#free(entries);
      const matches = isOwn
        ? [{ entry: only, isCertain: false }]
        : matchRecords(
            arrivals.map((member) => ({ keys: keysOf(member), seen: member.seen })),
            free,
            entries,
          );
      await this.#record(owner, new Map(arrivals.map((each, at) => [each, matches[at]])), free);
    });
  }

  /**
   * Gives each arrival its record, or a new one. Where it is unclear whose a name is, the name is
   * set apart, for the user to give again.
   */
  async #record(
    owner: string,
    arrivals: Map<Member, Match | undefined>,
    free: readonly NameEntry[],
  ): Promise<void> {
    const writes: StoreWrite[] = [];
    const setApart = ({ key, value: { name } }: NameEntry): number =>
      writes.push(storingRecord(key, name ? { name } : undefined));
    const matched = [...arrivals.values()].map((match) => match?.entry);
    const away = free.filter((entry) => !matched.includes(entry));
    const strangers = [...arrivals].flatMap(([member, match]) => (match ? [] : keysOf(member)));

    for (const holder of this.#all()) {
      const { entry, knownBy } = holder;
      if (holder.owner !== owner || !entry || !knownBy || !strangers.includes(knownBy)) continue;
      setApart(entry);
      arrivals.set(holder, undefined);
    }
    for (const keys of new Set(strangers)) {
      const unclear = away.filter(({ value }) => value.keys === keys);
      unclear.forEach(setApart);
      // Those that are not here still exist, and must keep a later name from passing to them.
      const present = strangers.filter((each) => each === keys).length;
      for (const { value } of unclear.slice(present)) {
        writes.push(storingRecord(newRecordKey(owner), { keys, seen: value.seen }));
      }
    }
    const surplus = away
      .filter(({ value }) => !value.name)
      .sort((one, other) => (other.value.seen?.atMs ?? 0) - (one.value.seen?.atMs ?? 0))
      .slice(MAX_NAMELESS);
    surplus.forEach(setApart);

    const placed = [...arrivals].map(([member, match]) => {
      const known = match?.entry.value ?? { commonKeys: member.commonKeys };
      const value = { ...known, keys: keysOf(member), seen: member.seen };
      return { member, match, entry: { key: match?.entry.key ?? newRecordKey(owner), value } };
    });
    try {
      await this.hub.store.write([
        ...writes,
        ...placed.map(({ entry }) => storingRecord(entry.key, entry.value)),
      ]);
    } finally {
      for (const { member, match, entry } of placed) {
        member.knownBy = match && !match.isCertain ? match.entry.value.keys : undefined;
        this.#show(member, entry);
      }
    }
  }

  /** A name that cannot be kept must not fail an edit or a connection. */
  async #logged({ keyboard }: Member, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!keyboard.ended.aborted) keyboard.logError(toProblem(error));
    }
  }
}

export const registerOf = oncePer((hub: HubContext) => new Register(hub));
