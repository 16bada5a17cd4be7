// Decides which bytes of a keyboard's reports may be published. A byte is shown only where a rule
// here names it, since a report may be another program's reply, a key press or leftover memory.
import { sameBytes, startsWith } from '../../bytes';
import type { Families } from '../../firmware/driver';
import type { Question } from '../../firmware/survey';
import { REPORT_BYTES } from '../../link/adapter';
import { toReport } from '../../link/pending';

type Start = readonly number[];

/** Makers number their own kinds of report from here, above the codes of ordinary keys. */
const FIRST_MAKER_ID = 0x80;

export interface Redacted {
  /** For each sending, its reports as they may be shown. Null is one that is left out whole. */
  readonly sendings: readonly (readonly (Uint8Array | null)[])[];
  /** The reply as it is shown, if there was one that is beyond doubt. */
  readonly reply?: Uint8Array;
  /** Replies came that do not confirm each other, so that none of their values is shown. */
  readonly isDoubtful: boolean;
}

export class Redactor {
  /** What came beside the replies to earlier questions is no reply to one without an echo. */
  readonly #strays = new Set<string>();
  readonly #refusals: readonly Start[];
  readonly #knownStarts: readonly Start[];

  constructor(families: Families) {
    this.#refusals = families.flatMap(({ survey }) => survey?.refusals ?? []);
    this.#knownStarts = families.flatMap(({ survey }) => survey?.knownStarts ?? []);
  }

  /** Whether the keyboard has dealt with the request, by a reply, an echo or a refusal. */
  isAnswer(question: Question, report: Uint8Array): boolean {
    return this.#isRequestAgain(question, report) || this.#mayBeReply(question, report);
  }

  /** A value is shown only if two sendings got it, and nothing came that could pass for another. */
  redact(question: Question, sendings: readonly (readonly Uint8Array[])[]): Redacted {
    const replies = sendings.map((reports) =>
      reports.filter((each) => this.#mayBeReply(question, each)),
    );
    const [first, ...others] = replies.flat().map((each) => allowedBytes(question, each));
    const isConfirmed =
      replies.filter((each) => each.length > 0).length >= 2 &&
      others.every((other) => sameBytes(other, first));
    const reply = isConfirmed ? first : undefined;
    const show = (report: Uint8Array): Uint8Array | null => {
      if (this.#isRequestAgain(question, report)) return report;
      if (!this.#mayBeReply(question, report)) return this.#startOf(question, report, sendings);
      return reply ?? allowedBytes({ ...question, shows: undefined }, report);
    };
    const shown = sendings.map((reports) => reports.map(show));
    for (const report of question.echoBytes > 0 ? sendings.flat() : []) {
      if (!this.isAnswer(question, report)) this.#strays.add(String(report));
    }
    return { sendings: shown, reply, isDoubtful: first !== undefined && !isConfirmed };
  }

  /** An echo or a refusal, which holds nothing but our own bytes and a refusal's own. */
  #isRequestAgain({ request, echoBytes }: Question, report: Uint8Array): boolean {
    const sent = toReport(request);
    if (sameBytes(sent, report)) return true;
    return this.#refusals.some((start) => {
      // One firmware's refusal is another's reply to the first request.
      const isReply = echoBytes > 0 && startsWith(start, request.slice(0, echoBytes));
      return !isReply && sameBytes([...start, ...sent.subarray(start.length)], report);
    });
  }

  #mayBeReply(question: Question, report: Uint8Array): boolean {
    const { request, echoBytes, hasForm } = question;
    if (this.#isRequestAgain(question, report)) return false;
    if (echoBytes > 0) return startsWith(report, request.slice(0, echoBytes));
    const isWhole = report.length === REPORT_BYTES;
    return isWhole && !this.#strays.has(String(report)) && (hasForm?.(report) ?? true);
  }

  /** Of any other report, only its kind is shown, and only where its first byte is likely to be one. */
  #startOf(
    question: Question,
    report: Uint8Array,
    sendings: readonly (readonly Uint8Array[])[],
  ): Uint8Array | null {
    const [id = 0] = report;
    const [start, end] = question.shows ?? [0, 0];
    const cameInstead = (reports: readonly Uint8Array[]): boolean =>
      reports[0]?.[0] === id && !reports.some((each) => this.isAnswer(question, each));
    // What comes in place of one of the owner's values may be that value.
    const isOddAnswer = end > start && sendings.every(cameInstead);
    const known = this.#knownStarts.find((each) => startsWith(report, each));
    if (known) return toReport(known);
    return id >= FIRST_MAKER_ID || isOddAnswer ? toReport([id]) : null;
  }
}

/** The echo and the bytes that the question shows, with zeros for all the rest. */
function allowedBytes({ request, echoBytes, shows }: Question, report: Uint8Array): Uint8Array {
  const [start, end] = shows ?? [0, 0];
  const allowed = toReport(request.slice(0, echoBytes));
  allowed.set(report.subarray(start, end), start);
  return allowed;
}
