interface Answer<T> {
  readonly value: Promise<T>;
  expiresAt: number;
}

/** Visitors of a hosted server choose the questions, so memory must not grow with them. */
const MAX_ANSWERS = 256;

/** Asks once for callers who ask together, and keeps each answer for a while. Failures are not kept. */
export class RecentAnswers<T> {
  readonly #answers = new Map<string, Answer<T>>();

  constructor(private readonly keepMs: (value: T) => number) {}

  get(question: string, ask: () => Promise<T>): Promise<T> {
    const known = this.#answers.get(question);
    if (known && known.expiresAt > Date.now()) return known.value;

    const answer: Answer<T> = { value: ask(), expiresAt: Infinity };
    answer.value.then(
      (value) => (answer.expiresAt = Date.now() + this.keepMs(value)),
      () => (answer.expiresAt = 0),
    );
    this.#answers.delete(question);
    this.#answers.set(question, answer);
    const [oldest] = this.#answers.keys();
    if (oldest !== undefined && this.#answers.size > MAX_ANSWERS) this.#answers.delete(oldest);
    return answer.value;
  }
}
