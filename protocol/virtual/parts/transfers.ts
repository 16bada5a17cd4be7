import type { Board } from '../board';
import type { Part } from './part';

const LIGHTS = { start: 0xc0, chunk: 0xc1, statusAt: 5 };
const SCREEN = { start: 0xe0, chunk: 0xe1, statusAt: 21 };
const FIRMWARE = { start: 0xf0, chunk: 0xf1, statusAt: 37 };
const CANCEL = 0xe2;
const QUERY = 0xef;
const GET_FIRMWARE_VERSION = 0x02_04;
const GET_PART_VERSIONS = 0x08_42_64;
const ERROR = 0xee;
const UNHANDLED = 0xff;
const MEMORY_BYTES = 128 * 1024 * 1024;
const SECTOR_BYTES = 16 * 1024;

type Kind = typeof LIGHTS;

export interface ReceivedLights {
  readonly frames: number;
  readonly fps: number;
  readonly rows: number;
  readonly cols: number;
  /** Hue, saturation and value for each light of each frame. */
  readonly hsv: Uint8Array;
}

/** The last transfer of each kind that arrived whole. */
export interface Received {
  lights?: ReceivedLights;
  screen?: Uint8Array;
  firmware?: Uint8Array;
}

interface Incoming {
  readonly kind: Kind;
  readonly head: Uint8Array;
  readonly bytes: Uint8Array;
  filled: number;
}

/** Takes light animations, screen files and firmware, on either wire. */
export class Transfers implements Part {
  readonly received: Received = {};
  cancelCount = 0;
  /** Whether it asks to answer each serial chunk. */
  answersChunks = false;
  /** Answers 238: to the start, or to the chunk that holds this offset. */
  refuses?: 'start' | number;
  /** Called when firmware has arrived whole. */
  onFlashed?: () => void;
  private incoming?: Incoming;
  private hasFilledSector = false;
  private flashedVersion?: number;

  constructor(private readonly board: Board) {}

  powerOff(): void {
    this.incoming = undefined;
  }

  /**
   * Storing a sector takes a moment. The pause also lets a host in the same process do other work.
   */
  takePauseMs(): number {
    const pauseMs = Number(this.hasFilledSector);
    this.hasFilledSector = false;
    return pauseMs;
  }

  handle(report: DataView): boolean {
    const bytes = new Uint8Array(report.buffer);
    const { config } = this.board;
    if (this.answerVersions(report)) return true;
    if (bytes[0] === CANCEL) return Boolean(config?.screen) && this.cancel();
    const kinds = [config?.matrixLighting && LIGHTS, config?.screen && SCREEN];
    const kind = kinds.find((each) => each?.start === bytes[0] || each?.chunk === bytes[0]);
    if (!kind) return false;
    if (bytes[0] === kind.start) this.start(kind, report);
    else if (!this.store(kind, report)) bytes[5] = ERROR;
    return true;
  }

  /** The reply to a serial packet, where there is one. A boot device takes only firmware. */
  answerSerial(packet: Uint8Array, isBoot: boolean): Uint8Array | undefined {
    const reply = Uint8Array.from(packet);
    const view = new DataView(reply.buffer);
    const [command] = reply;
    if (command === QUERY || (command === CANCEL && this.cancel())) return reply;
    const kinds = isBoot ? [FIRMWARE] : [LIGHTS, SCREEN, FIRMWARE];
    const kind = kinds.find(({ start, chunk }) => command === start || command === chunk);
    if (!kind) return reply.fill(UNHANDLED, 0, 1);
    const isAnswered = this.answersChunks && kind !== FIRMWARE;
    if (command === kind.start) {
      this.start(kind, view);
      reply[kind.statusAt + 1] = Number(isAnswered);
      return reply;
    }
    if (this.store(kind, view)) return isAnswered ? reply : undefined;
    reply[6 + view.getUint8(5)] = ERROR;
    return reply;
  }

  private answerVersions(report: DataView): boolean {
    const { partVersions } = this.board;
    if (report.getUint16(0) === GET_FIRMWARE_VERSION && this.flashedVersion !== undefined) {
      report.setUint32(2, this.flashedVersion);
      return true;
    }
    if (report.getUint32(0) >>> 8 !== GET_PART_VERSIONS || partVersions.length === 0) return false;
    report.setUint8(3, partVersions.length);
    partVersions.forEach((version, at) => report.setUint32(4 + 4 * at, version));
    return true;
  }

  private cancel(): true {
    this.cancelCount++;
    if (this.incoming?.kind === SCREEN) delete this.received.screen;
    this.incoming = undefined;
    return true;
  }

  private start(kind: Kind, request: DataView): void {
    const size = this.sizeOf(kind, request);
    const isTaken = this.refuses !== 'start' && size > 0 && size <= MEMORY_BYTES;
    const head = new Uint8Array(request.buffer).slice(1, kind.statusAt);
    this.incoming = isTaken ? { kind, head, bytes: new Uint8Array(size), filled: 0 } : undefined;
    if (!isTaken) request.setUint8(kind.statusAt, ERROR);
  }

  private sizeOf(kind: Kind, request: DataView): number {
    if (kind === FIRMWARE) return request.getUint32(1);
    if (kind === SCREEN) return request.getUint32(9, true);
    const { rows = 0, cols = 0 } = this.board.config?.matrixLighting ?? {};
    const fits = request.getUint8(3) === rows && request.getUint8(4) === cols;
    return fits ? request.getUint8(1) * rows * cols * 3 : 0;
  }

  /** A chunk may come again, but none may be left out. */
  private store(kind: Kind, chunk: DataView): boolean {
    const { incoming, refuses } = this;
    const [offset, length] = [chunk.getUint32(1), chunk.getUint8(5)];
    const end = offset + length;
    if (incoming?.kind !== kind || length > (chunk.byteLength > 32 ? 56 : 26)) return false;
    if (offset > incoming.filled || end > incoming.bytes.length) return false;
    if (typeof refuses === 'number' && offset <= refuses && refuses < end) return false;
    incoming.bytes.set(new Uint8Array(chunk.buffer, 6, length), offset);
    incoming.filled = end;
    this.hasFilledSector = end % SECTOR_BYTES < length;
    if (end === incoming.bytes.length) this.finish(incoming);
    return true;
  }

  private finish({ kind, head, bytes }: Incoming): void {
    const [frames = 0, fps = 0, rows = 0, cols = 0] = head;
    if (kind === LIGHTS) this.received.lights = { frames, fps, rows, cols, hsv: bytes };
    else if (kind === SCREEN) this.received.screen = bytes;
    else {
      this.received.firmware = bytes;
      // Virtual firmware is not code: the first word of the payload is the version to report.
      if (bytes.length >= 36) this.flashedVersion = new DataView(bytes.buffer).getUint32(32, true);
      this.onFlashed?.();
    }
  }
}
