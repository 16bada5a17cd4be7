/** Each feature adds the events that it sends here, by name, with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface HubEvents {}

export type EventName = keyof HubEvents;

/** The client that sent a command. It is the same object for as long as the client stays. */
export interface Caller {
  /** Aborts when the client's channel has closed. */
  readonly gone: AbortSignal;
  /**
   * Throws if the client has gone or the hub is stopping. A command that had to wait for its turn
   * calls this before it begins, and never after, so that what has begun is finished.
   */
  throwIfDropped(): void;
  /** Tells this client alone. An event is not part of the state, and is not kept. */
  emit<Name extends EventName>(name: Name, data: HubEvents[Name]): void;
}
