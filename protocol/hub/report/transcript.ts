import { sameBytes, toHex } from '../../bytes';
import type { Families } from '../../firmware/driver';
import type { Question, Survey } from '../../firmware/survey';
import { REPORT_BYTES } from '../../link/adapter';
import type { LinkTiming } from '../../link/link';
import { toReport } from '../../link/pending';
import { type BarePort, type Heard, sendAndListen } from './listen';
import { type Redacted, Redactor } from './redact';

/** A lighting program may cause hundreds of reports while one request is open. */
const MAX_SHOWN_REPORTS = 8;
/** Beyond the two sendings that confirm a value, for a radio that loses replies. */
const SPARE_SENDINGS = 2;

/** Without its trailing zeros. */
const hexOf = (report: Uint8Array): string =>
  toHex(report.subarray(0, Math.max(1, report.findLastIndex(Boolean) + 1)));

/** Puts questions to a keyboard, and writes down what may be published of its answers. */
class Transcript {
  readonly lines: string[] = [];
  readonly oddSizes = new Set<number>();
  slowestMs = 0;
  /** The keyboard answered at first, and then not even the first request. */
  hasHung = false;
  /** The first request came back unchanged. */
  isFirstEchoed = false;
  readonly #redactor: Redactor;
  #first?: Question;
  #title?: string;

  constructor(
    private readonly port: BarePort,
    private readonly timing: LinkTiming,
    families: Families,
  ) {
    this.#redactor = new Redactor(families);
  }

  async ask(question: Question): Promise<Uint8Array | undefined> {
    if (this.hasHung || this.port.ended.aborted) return undefined;
    const first = (this.#first ??= question);
    const heard = [await this.#send(question, 0), await this.#send(question, 1)];
    const redactLastTwo = (): Redacted =>
      this.#redactor.redact(
        question,
        heard.slice(-2).map(({ reports }) => reports),
      );
    let redacted = redactLastTwo();
    for (let spare = 0; redacted.isDoubtful && spare < SPARE_SENDINGS; spare++) {
      heard.push(await this.#send(question, 1));
      redacted = redactLastTwo();
    }
    this.#write(question, redacted);
    const request = toReport(question.request);
    if (question === first) {
      this.isFirstEchoed = heard.some(({ reports }) => reports.some((r) => sameBytes(r, request)));
    } else if (heard.at(-1)?.answerMs === undefined) {
      this.hasHung = (await this.#send(first, -1)).answerMs === undefined;
    }
    return redacted.reply;
  }

  /** `wait` counts in the link's list of waits, which grow. */
  async #send(question: Question, wait: number): Promise<Heard> {
    const { waitsMs, graceMs } = this.timing;
    const heard = await sendAndListen(this.port, toReport(question.request), {
      isAnswer: (report) => this.#redactor.isAnswer(question, report),
      deadlineMs: Math.max(waitsMs.at(wait) ?? 0, 2 * this.slowestMs),
      graceMs,
    });
    this.slowestMs = Math.max(this.slowestMs, heard.answerMs ?? 0);
    for (const { length } of heard.reports) if (length !== REPORT_BYTES) this.oddSizes.add(length);
    return heard;
  }

  /** Two sendings that went alike are written once. */
  #write({ title, request }: Question, { sendings, isDoubtful }: Redacted): void {
    if (title !== this.#title) this.lines.push('', `# ${title}`);
    this.#title = title;
    const exchanges = sendings.map((reports) => {
      const shown = reports.filter((report) => report !== null).slice(0, MAX_SHOWN_REPORTS);
      return [`> ${hexOf(toReport(request))}`, ...shown.map((report) => `< ${hexOf(report)}`)];
    });
    this.lines.push(...new Set(exchanges.map((lines) => lines.join('\n'))));
    if (isDoubtful) this.lines.push('# The replies did not agree, so their values are left out.');
    if (sendings.flat().includes(null)) this.lines.push('# Other reports came, and are left out.');
  }
}

/** The body of a keyboard report: every family's questions, with the answers. */
export async function transcribe(
  port: BarePort,
  { families, timing }: { readonly families: Families; readonly timing: LinkTiming },
  keyboard: Pick<Survey, 'ids' | 'config'>,
): Promise<string[]> {
  // Replies to an earlier connection may still be on their way.
  const { graceMs } = timing;
  await sendAndListen(port, undefined, { isAnswer: () => false, deadlineMs: graceMs, graceMs });

  const transcript = new Transcript(port, timing, families);
  const last: Question[] = [];
  const survey: Survey = {
    ...keyboard,
    get isVersionEchoed() {
      return transcript.isFirstEchoed;
    },
    ask: (question) => transcript.ask(question),
    askLast: (question) => void last.push(question),
  };
  // A family that extends another is listed before it, and here it has to come after.
  for (const family of families.toReversed()) await family.survey?.run?.(survey);
  const { lines, oddSizes } = transcript;
  if (last.length > 0) lines.push('', "# From here on, zeros stand for the owner's values.");
  for (const question of last) await transcript.ask(question);

  lines.push('', `# Slowest reply: ${Math.round(transcript.slowestMs)} ms`);
  if (oddSizes.size > 0) lines.push(`# Odd report sizes: ${[...oddSizes].join(', ')} bytes`);
  if (port.ended.aborted) lines.push('# Cut short: the keyboard was gone after the last request.');
  else if (transcript.hasHung) lines.push('# Cut short: the keyboard answered nothing any more.');
  return lines;
}
