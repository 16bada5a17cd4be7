/** A request that is left unanswered this often, by a keyboard that is awake, is one that it lacks. */
const MISSES_OF_NEW_REQUEST = 4;
/** If it has been answered before, a bad radio link is the likelier cause. */
const MISSES_OF_KNOWN_REQUEST = 8;

/** The first bytes of a request, which say what it asks for. */
export type RequestKind = ArrayLike<number>;

const keyOf = (kind: RequestKind): string => Array.from(kind).join();

/**
 * What one connection has learned about how the firmware answers each kind of request. The next
 * connection starts anew, since a radio loses replies too.
 */
export class Habits {
  readonly #answered = new Set<string>();
  readonly #unanswered = new Set<string>();
  readonly #answeredTwice = new Map<string, boolean>();
  /** The first bytes of the kinds that went unanswered. */
  readonly #suspectCommands = new Set<number | undefined>();

  noteAnswered(kind: RequestKind): void {
    this.#answered.add(keyOf(kind));
    this.#unanswered.delete(keyOf(kind));
  }

  noteUnanswered(kind: RequestKind): void {
    this.#unanswered.add(keyOf(kind));
    this.#suspectCommands.add(kind[0]);
  }

  isUnanswered(kind: RequestKind): boolean {
    return this.#unanswered.has(keyOf(kind));
  }

  /** Firmware that is silent on one value may be silent on hundreds. Only the first is waited for. */
  isWorthWaitingFor(kind: RequestKind): boolean {
    if (this.isUnanswered(kind)) return false;
    return this.#answered.has(keyOf(kind)) || !this.#suspectCommands.has(kind[0]);
  }

  allowedMisses(kind: RequestKind): number {
    if (this.isUnanswered(kind)) return 1;
    return this.#answered.has(keyOf(kind)) ? MISSES_OF_KNOWN_REQUEST : MISSES_OF_NEW_REQUEST;
  }

  setAnsweredTwice(kind: RequestKind, isTwice: boolean): void {
    this.#answeredTwice.set(keyOf(kind), isTwice);
  }

  /** Undefined until that has shown. */
  isAnsweredTwice(kind: RequestKind): boolean | undefined {
    return this.#answeredTwice.get(keyOf(kind));
  }
}
