import { expect } from 'vitest';
import type { Client } from '../../../protocol/client/client';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { VirtualKeyboard } from '../../../protocol/virtual/keyboard';
import { type Contents, heldBy, range } from './contents';
import { Model } from './model';
import { loadFile, type Maker, type Pad } from './operations';
import type { Random } from './random';

export const IS_SOAK = process.env.MODE === 'soak';

/** One hub, from its start to its death. */
export interface Life {
  readonly clients: readonly Client[];
  /** Plugs a keyboard in, unless it is. */
  plug(keyboard: VirtualKeyboard): unknown;
  unplug(keyboard: VirtualKeyboard): unknown;
  kill(): Promise<void>;
}

/** Where a run takes place: in this process on a fake clock, or against the real daemon. */
export interface World {
  readonly pad: Pad;
  readonly keyboard: VirtualKeyboard;
  readonly id: string;
  /** Another of its model, where neither has a serial number. */
  readonly twin?: VirtualKeyboard;
  /** Every hub has the same store. */
  start(): Promise<Life>;
  planFault(): void;
  /** Awaits `work`, and fails where it hangs. */
  settle<Result>(work: Promise<Result>): Promise<Result>;
  wait(ms: number): Promise<unknown>;
}

const POLL_MS = 50;
const MAX_RECONNECT_MS = 120_000;
const WRITE_IDS = [0x03, 0x05, 0x07, 0x0f, 0x13, 0x15];
/** By their first byte, the second bytes of the writes that families add. */
const OWN_WRITES: Record<number, number[]> = {
  0xa7: [0x06, 0x09, 0x0c, 0x0e],
  0xa8: [0x08, 0x0a],
  0xa9: [0x11, 0x13, 0x14, 0x15, 0x16],
  0xd0: [168, 171, 195, 211, 212],
  0xfe: [0x04, 0x0b],
};

function isWrite([id = 0, sub = 0, operation = 0]: Uint8Array): boolean {
  if (id === 0xfe && sub === 0x0d) return operation > 0 && operation % 2 === 0;
  return OWN_WRITES[id]?.includes(sub) ?? WRITE_IDS.includes(id);
}

interface Plan {
  readonly faults: number;
  readonly kills: boolean;
  /** Makes the first operation, of which a kill then lets exactly one write through. */
  readonly aim?: Maker;
}

/** Rounds of random commands under faults. After each, the model, keyboard and clients must agree. */
export class Run {
  readonly model: Model;
  kills = 0;
  #life!: Life;
  #wasAway = false;
  #knowsTwin = false;
  #operationsUnderWay = 0;
  /** The hub dies this many reports after the next write. */
  #doom?: { reports: number; readonly takesLast: boolean; hasBegun?: boolean };
  #dying?: Promise<void>;

  private constructor(
    private readonly world: World,
    private readonly random: Random,
  ) {
    const { keyboard } = world;
    this.model = new Model(world.pad, this.#held(), random);
    const receive = keyboard.receive.bind(keyboard);
    keyboard.receive = (report) => {
      if (this.#isFatal(report)) this.#dying = this.#die(() => receive(report));
      else if (!this.#dying) receive(report);
    };
  }

  static async start(world: World, random: Random): Promise<Run> {
    const run = new Run(world, random);
    await run.#startLife();
    await run.#recover();
    run.#wasAway = false;
    await run.#check();
    return run;
  }

  get #client(): Client {
    return this.#life.clients[0]!;
  }

  async round(count: number, { faults, kills, aim }: Plan): Promise<void> {
    const { world, random, model } = this;
    for (let planned = 0; planned < faults; planned++) world.planFault();
    if (kills) {
      const reports = aim ? 1 : random.below(random.pick([3, 12, 70]));
      this.#doom = { reports, takesLast: !aim && random.below(4) > 0 };
    }
    const operations = range(count).map((at) => model.next(at === 0 ? aim : undefined));
    const sent: Promise<PromiseSettledResult<unknown>[]>[] = [];
    this.#operationsUnderWay = count;
    for (const { send } of operations) {
      const client = random.pick(this.#life.clients);
      sent.push(Promise.allSettled([send(client, world.id)]));
      // The model needs their order, which separate sockets do not keep. This takes no lock.
      await world.settle(catchUp([client]));
    }
    const answers = (await world.settle(Promise.all(sent))).flat();
    operations.forEach((operation, at) => model.record(operation, answers[at]!));
    this.#operationsUnderWay = 0;

    // What is left of the faults meets the next connection, and whatever that has to finish.
    if (random.below(2) === 0) await this.#recover();
    world.keyboard.faults.clear();
    this.#doom = undefined;
    await this.#recover();
    await this.#check();
  }

  /** Another program wipes the keyboard, perhaps twice, and the user takes the offer. */
  async reflash(): Promise<void> {
    const { world, random } = this;
    await this.#ensureLayout();
    const held = this.#held();
    for (let left = 1 + random.below(2); left > 0; left--) {
      await this.#unplug(world.keyboard);
      world.keyboard.wipe();
      await this.#recover();
      if (left > 1)
        await world.settle(this.#call('keymap.set', { layer: 0, row: 0, col: 0, keycode: 4 }));
    }
    const { recovery, looksWiped } = this.#shown.history!;
    expect(looksWiped, `A reflash, after:\n${this.model.lastSteps()}`).toBe(true);
    await world.settle(this.#call('history.restore', { id: recovery!.id }));
    expect(this.#held()).toEqual(held);
    await this.#backFrom('reflash');
  }

  /** The twin takes the keyboard's place for a while. Only its first coming is in doubt. */
  async swap(): Promise<void> {
    const { world } = this;
    await this.#ensureLayout();
    await this.#unplug(world.keyboard);
    await this.#recover(world.twin);
    if (this.#knowsTwin) expect(this.#shown.history?.recovery).toBeUndefined();
    this.#knowsTwin = true;
    await world.settle(loadFile(this.random, 0, world.pad).send(this.#client, world.id));
    await this.#unplug(world.twin!);
    await this.#backFrom('twin');
  }

  /** The hub dies between two operations, and `harm` befalls its store. */
  async damageStore(harm: () => void): Promise<void> {
    await this.#life.kill();
    harm();
    await this.#startLife();
    await this.#recover();
    await this.#backFrom('damage');
    await this.end();
  }

  /** No snapshot of the whole run has gone or changed. */
  end(): Promise<void> {
    return this.world.settle(this.model.keeping.checkAll(this.#client));
  }

  /** Makes way for another run in the same hub. */
  leave(): Promise<void> {
    return this.#unplug(this.world.keyboard);
  }

  /** A keyboard that is nearly blank has nothing to lose, and cannot be told from a wiped one. */
  async #ensureLayout(): Promise<void> {
    const held = Object.entries(this.#held());
    const keys = held.filter(([place, value]) => place.startsWith('key') && Number(value) > 1);
    if (keys.length < 4) await this.round(1, { faults: 0, kills: false, aim: loadFile });
  }

  #held(): Contents {
    return heldBy(this.world.pad.places, this.world.keyboard);
  }

  get #shown(): ReadyKeyboard {
    return this.#client.state.keyboards[this.world.id] as ReadyKeyboard;
  }

  #call(command: Parameters<Client['call']>[0], input: object): Promise<unknown> {
    return this.#client.call(command, { ...input, keyboard: this.world.id } as never);
  }

  async #unplug(keyboard: VirtualKeyboard): Promise<void> {
    const { world } = this;
    await this.#life.unplug(keyboard);
    await world.settle(this.#client.until(({ keyboards }) => !keyboards[world.id] || undefined));
  }

  /** The model has no undo for what an event wrote, so the connection starts anew. */
  async #backFrom(event: string): Promise<void> {
    this.model.note(event);
    await this.#unplug(this.world.keyboard);
    await this.#recover();
    await this.#check();
  }

  async #check(): Promise<void> {
    const { world, model } = this;
    const { clients } = this.#life;
    const held = () => this.#held();
    const shown = () => clients.map(({ state }) => state.keyboards[world.id] as ReadyKeyboard);
    if (this.#wasAway) model.reconnected();
    this.#wasAway = false;
    await world.settle(model.resume(this.#client, shown()[0]!, held));
    await world.settle(catchUp(clients));
    model.check(held(), shown());
    if (this.#shown.history?.recovery)
      await world.settle(this.#call('history.dismiss', { offer: 'recovery' }));
    await world.settle(model.keeping.check(this.#client, held(), model.lastSteps()));
    const codes = this.#client.state.errors.map(({ problem }) => problem.code);
    expect(codes.filter((code) => ['unexpected', 'snapshot-failed'].includes(code))).toEqual([]);
  }

  #isFatal(report: Uint8Array): boolean {
    const doom = this.#doom;
    return doom !== undefined && (doom.hasBegun ||= isWrite(report)) && doom.reports-- === 0;
  }

  async #die(takeReport: () => void): Promise<void> {
    const life = this.#life;
    const takesLast = this.#doom?.takesLast;
    this.#doom = undefined;
    // Answers may die with the hub, and the model can doubt only one operation. So among several
    // the hub is first left waiting for this reply, until its answers are in.
    if (this.#operationsUnderWay > 1) await catchUp(life.clients);
    if (takesLast) takeReport();
    await life.kill();
    this.kills++;
  }

  async #startLife(): Promise<void> {
    const { world } = this;
    this.#life = await world.settle(world.start());
    this.#wasAway = true;
    const client = this.#client;
    client.subscribe(() => {
      if (client.state.keyboards[world.id]?.status !== 'ready') this.#wasAway = true;
    });
  }

  /** Waits until the keyboard is fully read, and no harmed reply is left on the cable. */
  async #recover(keyboard = this.world.keyboard): Promise<void> {
    const { world } = this;
    for (let waitedMs = 0; waitedMs < MAX_RECONNECT_MS; waitedMs += POLL_MS) {
      if (this.#dying) {
        await world.settle(this.#dying);
        this.#dying = undefined;
        await this.#startLife();
      }
      await this.#life.plug(keyboard);
      const state = this.#client.state.keyboards[world.id];
      if (state?.status === 'ready' && state.isLoaded) {
        const key = { keyboard: world.id, layer: 0, row: 0, col: 0 };
        const read = Promise.allSettled([this.#client.call('keymap.get', key)]);
        if ((await world.settle(read))[0].status === 'fulfilled' && !this.#dying) return;
      }
      await world.wait(POLL_MS);
    }
    throw new Error('The keyboard did not come back');
  }
}

/** An answer comes after all that the hub sent that client before. */
const catchUp = (clients: readonly Client[]) =>
  Promise.allSettled(clients.map((client) => client.call('history.list', { model: '0000:0000' })));

export function printProgress(text: string): void {
  if (IS_SOAK) process.stderr.write(`${text}\n`);
}
