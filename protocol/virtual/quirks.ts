/** What firmware does with a request in place of what QMK does. */
export const ODD_ANSWERS = [
  // These do not carry the request out.
  'refused',
  'echoed',
  'evision',
  'matrix',
  'silent',
  // These do.
  'unanswered',
  'twice',
] as const;

export type OddAnswer = (typeof ODD_ANSWERS)[number];

/** How a firmware departs from QMK. Bytes are in hex, as in `02 03`. */
export interface Quirks {
  /** By the first bytes of a request. */
  readonly requests?: Readonly<Record<string, OddAnswer>>;
  /** These reports go out ahead of every reply. */
  readonly unasked?: readonly string[];
  /** As Keychron's: a lighting save stores a value only if no other was set since the last one. */
  readonly oneValuePerSave?: boolean;
  /** It is not VIA, but ZSA's: it pairs on `01`, and then reports every key. */
  readonly zsa?: boolean;
}

const UNHANDLED = 0xff;
const EVISION_ANSWER = [0x01, 0x00, 0x09];

const ZSA_PAIR = 0x01;
const ZSA_STOP = 0xfe;

const bytesOf = (hex: string): number[] => hex.split(' ').map((byte) => parseInt(byte, 16));

function startingWith(
  start: readonly number[],
  request: Uint8Array = new Uint8Array(),
): Uint8Array {
  const report = new Uint8Array(32);
  report.set(request.subarray(0, report.length));
  report.set(start);
  return report;
}

function oddAnswerTo({ requests = {} }: Quirks, request: Uint8Array): OddAnswer | undefined {
  const isStart = (hex: string): boolean => bytesOf(hex).every((byte, at) => byte === request[at]);
  return Object.entries(requests).find(([start]) => isStart(start))?.[1];
}

/** Stands between the cable and the firmware. */
export class OddFirmware {
  private isPaired = false;

  constructor(public quirks: Quirks) {}

  /** The reports that a request brings forth. `carryOut` gives QMK's reply. */
  answer(request: Uint8Array, carryOut: () => Uint8Array): Uint8Array[] {
    const unasked = (this.quirks.unasked ?? []).map((hex) => startingWith(bytesOf(hex)));
    return [...unasked, ...this.replies(request, carryOut)];
  }

  /** The report for a key that goes down or up, if this firmware sends one. */
  keyReport(row: number, col: number, isDown: boolean): Uint8Array | undefined {
    return this.isPaired ? startingWith([isDown ? 0x06 : 0x07, col, row, ZSA_STOP]) : undefined;
  }

  powerOff(): void {
    this.isPaired = false;
  }

  private replies(request: Uint8Array, carryOut: () => Uint8Array): Uint8Array[] {
    if (this.quirks.zsa) {
      if (request[0] !== ZSA_PAIR) return [];
      this.isPaired = true;
      return [startingWith([0x04, ZSA_STOP])];
    }
    switch (oddAnswerTo(this.quirks, request)) {
      case 'refused':
        return [startingWith([UNHANDLED], request)];
      case 'echoed':
        return [startingWith([], request)];
      case 'evision':
        return [startingWith(EVISION_ANSWER, request)];
      case 'matrix':
        return [startingWith([0x02, 0x03])];
      case 'silent':
        return [];
      case 'unanswered':
        carryOut();
        return [];
      case 'twice': {
        const reply = carryOut();
        return [reply, reply];
      }
      default:
        return [carryOut()];
    }
  }
}
