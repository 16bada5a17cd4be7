import type { EventName, HubEvents } from '../contract/caller';
import { assertFits, type Channel } from '../contract/channel';
import type { ClientMessage, HubMessage } from '../contract/messages';
import { applyPatch } from '../contract/patch';
import type { HubState } from '../contract/state';
import type { CommandName, InputOf, OutputOf } from '../features/all';
import { hubProblems } from '../contract/problems';
import type { Unsubscribe } from '../link/adapter';
import { KeywrightError } from '../problem';

interface Call {
  resolve(output: unknown): void;
  reject(error: KeywrightError): void;
}

/** A live copy of a hub's state, and its commands. One class serves every kind of channel. */
export class Client {
  /** Resolves when the channel has closed, from either end. */
  readonly closed: Promise<void>;

  readonly #calls = new Map<number, Call>();
  readonly #listeners = new Set<() => void>();
  readonly #eventListeners = new Set<(name: string, data: unknown) => void>();
  #state: HubState = { version: '', allows: [], keyboards: {}, errors: [] };
  /** Undefined while a snapshot is awaited. */
  #seq?: number;
  #nextCallId = 1;
  #isOpen = true;

  private constructor(private readonly channel: Channel) {
    this.closed = new Promise((resolve) => {
      channel.listen({
        message: (text) => this.#receive(text),
        closed: () => {
          this.#end();
          resolve();
        },
      });
    });
    this.#send({ type: 'sync' });
  }

  /** Resolves once the first snapshot is in. */
  static async connect(channel: Channel): Promise<Client> {
    const client = new Client(channel);
    await client.until(() => client.#seq);
    return client;
  }

  get state(): HubState {
    return this.#state;
  }

  subscribe(listener: () => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Listens for what the hub tells this client alone. */
  on<Name extends EventName>(name: Name, listener: (data: HubEvents[Name]) => void): Unsubscribe {
    const filter = (sent: string, data: unknown): void => {
      if (sent === name) listener(data as HubEvents[Name]);
    };
    this.#eventListeners.add(filter);
    return () => this.#eventListeners.delete(filter);
  }

  /** The first value other than undefined that `find` sees in the state. */
  until<Value>(find: (state: HubState) => Value | undefined): Promise<Value> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        try {
          const value = find(this.#state);
          if (value === undefined && this.#isOpen) return;
          if (value === undefined) throw hubProblems.error('disconnected');
          resolve(value);
        } catch (error) {
          reject(error);
        }
        unsubscribe();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  call<Name extends CommandName>(command: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    return new Promise((resolve, reject) => {
      if (!this.#isOpen) throw hubProblems.error('disconnected');
      const id = this.#nextCallId++;
      this.#send({ type: 'call', id, command, input });
      this.#calls.set(id, { resolve, reject });
    });
  }

  close(): void {
    if (this.#isOpen) this.channel.close();
  }

  #send(message: ClientMessage): void {
    const text = JSON.stringify(message);
    // The hub could not say which call it refuses, since it would not read the message.
    assertFits(text);
    this.channel.send(text);
  }

  #receive(text: string): void {
    let message: HubMessage;
    try {
      message = JSON.parse(text) as HubMessage;
    } catch {
      // It may have been a result, and its caller would wait for ever.
      return this.close();
    }
    switch (message.type) {
      case 'snapshot':
        return this.#update(message.seq, message.state);
      case 'change':
        if (this.#seq === undefined) return;
        if (message.seq === this.#seq + 1) {
          return this.#update(message.seq, message.patches.reduce(applyPatch, this.#state));
        }
        this.#seq = undefined;
        return this.#send({ type: 'sync' });
      case 'event':
        return this.#eventListeners.forEach((listener) => listener(message.name, message.data));
      case 'result':
        return this.#takeCall(message.id)?.resolve(message.output);
      case 'failure':
        return this.#takeCall(message.id)?.reject(new KeywrightError(message.problem));
    }
  }

  #takeCall(id = 0): Call | undefined {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    return call;
  }

  #update(seq: number, state: HubState): void {
    this.#seq = seq;
    this.#state = state;
    this.#notify();
  }

  #end(): void {
    this.#isOpen = false;
    for (const call of this.#calls.values()) call.reject(hubProblems.error('disconnected'));
    this.#calls.clear();
    this.#notify();
  }

  #notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
