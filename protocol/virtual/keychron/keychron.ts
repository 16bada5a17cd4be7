import type { Board } from '../board';
import type { Eeprom } from '../eeprom';
import type { Part } from '../parts/part';
import type { SwitchMatrix } from '../parts/switch-matrix';
import { KeychronAnalog } from './analog';
import type { Answer } from './answer';
import type { KeychronBuild } from './build';
import { KeychronColors } from './colors';
import type { SavedBytes } from './saved-bytes';
import { KeychronSettings } from './settings';

const Command = {
  protocol: 0xa0,
  version: 0xa1,
  features: 0xa2,
  defaultLayer: 0xa3,
  settings: 0xa7,
  colors: 0xa8,
  analog: 0xa9,
  factoryTest: 0xab,
} as const;

const News = { reportRate: 0x0d, factoryReset: 0x11 } as const;
const UNHANDLED = 0xff;
const REPORT_SIZE = 32;
const BUILD_TIME = '2025-01-01-00:00:00';

interface Others {
  readonly matrix: SwitchMatrix;
  resetKeymap(): void;
}

/** The commands that Keychron adds to VIA's, and what an owner can do on the keyboard itself. */
export class Keychron implements Part {
  /** Requests that could harm a real keyboard, or whose effect on one is unknown. */
  readonly forbidden: Uint8Array[] = [];
  readonly analog?: KeychronAnalog;
  readonly settings?: KeychronSettings;
  readonly colors?: KeychronColors;
  /** Hears the reports that nobody asked for. */
  onNews?: (report: Uint8Array) => void;
  private system: 'mac' | 'windows';

  constructor(
    private readonly board: Board,
    private readonly build: KeychronBuild,
    eeprom: Eeprom,
    private readonly others: Others,
  ) {
    this.system = build.system;
    if (build.hasAnalog) this.analog = new KeychronAnalog(board, build, eeprom, others.matrix);
    if (build.isRecent) {
      this.settings = new KeychronSettings(build, eeprom);
      this.colors = new KeychronColors(board, eeprom);
    }
  }

  get defaultLayer(): number {
    return this.system === 'mac' ? 0 : this.build.windowsLayer;
  }

  moveSwitch(system: 'mac' | 'windows'): void {
    if (system === this.system) return;
    this.system = system;
    this.tell(Command.defaultLayer, this.defaultLayer);
  }

  /** Moves a key to tenths of a millimetre. Returns what a dynamic keystroke types: `+04 -04`. */
  travel(row: number, col: number, tenths: number): string {
    return this.analog?.switches.move(row * this.board.cols + col, tenths).join(' ') ?? '';
  }

  factoryResetByKeys(): void {
    this.others.resetKeymap();
    this.analog?.factoryReset();
    for (const store of this.stores) store.reset();
    this.tell(Command.settings, News.factoryReset);
  }

  changeRateByKeys(halvings: number): void {
    this.settings?.reportRate.live.set([halvings]);
    this.settings?.reportRate.save();
    this.tell(Command.settings, News.reportRate, 0, halvings);
  }

  powerOff(): void {
    this.analog?.powerOff();
    for (const store of this.stores) store.powerOff();
  }

  /** The HE firmware of 2025 answers a matrix request twice, then without DKS and gamepad keys. */
  secondReply(request: Uint8Array): Uint8Array | undefined {
    if (this.build.generation !== 'he') return undefined;
    const reply = new Uint8Array(REPORT_SIZE);
    reply.set(request.subarray(0, REPORT_SIZE));
    const isMatrix = (): boolean => this.others.matrix.handle(new DataView(reply.buffer));
    return isMatrix() && this.analog?.switches.withPlainKeysOnly(isMatrix) ? reply : undefined;
  }

  handle(view: DataView): boolean {
    const report = new Uint8Array(view.buffer);
    const request = report.slice();
    const [command = 0, sub = 0] = request;
    if (command < Command.protocol || command > Command.factoryTest) return false;
    const group = this.groupOf(command);
    const answer = group ? group.answer(report) : this.identify(report);
    if (this.isForbidden(request, answer)) this.forbidden.push(request);
    if (answer === 'done' || answer === 'refused') report[2] = Number(answer === 'refused');
    if (answer !== 'unknown') return true;
    // Each group has a way of its own to say that it lacks a command. The analog one echoes it.
    if (group && command === Command.settings) report.set([UNHANDLED, 0]);
    else if (!group || command === Command.colors) report.set([UNHANDLED, sub]);
    return true;
  }

  private get stores(): SavedBytes[] {
    return [...(this.settings?.stores ?? []), ...(this.colors ? [this.colors.store] : [])];
  }

  private groupOf(command: number): { answer(report: Uint8Array): Answer } | undefined {
    if (command === Command.analog) return this.analog;
    if (command === Command.settings) return this.settings;
    return command === Command.colors ? this.colors : undefined;
  }

  private isForbidden(request: Uint8Array, answer: Answer): boolean {
    const [command = 0, sub = 0] = request;
    if (answer === 'forbidden') return true;
    if (command === Command.analog && KeychronAnalog.isHarmful(request)) return true;
    if (answer !== 'unknown') return false;
    // Asking a group that is not there for its version does no harm.
    const isGroup = command >= Command.settings && command <= Command.analog;
    if (isGroup && sub === 1) return false;
    return !(command === Command.settings && KeychronSettings.isListed(sub));
  }

  private identify(report: Uint8Array): Answer {
    const { isRecent, versionText, sendsNews } = this.build;
    switch (report[0]) {
      case Command.protocol:
        report.set(isRecent ? [2, 0, 2] : [2], 1);
        return 'answered';
      case Command.version:
        report.set(new TextEncoder().encode(`${versionText} ${BUILD_TIME}`), 1);
        return 'answered';
      case Command.features:
        report.set([0, this.featureBits(), sendsNews ? 3 : 0], 1);
        return 'answered';
      case Command.defaultLayer:
        report[1] = this.defaultLayer;
        return 'answered';
      default:
        return 'unknown';
    }
  }

  private featureBits(): number {
    const { hasAnalog, sendsNews, announces, isRecent } = this.build;
    const [hasDefaultLayer, hasBluetooth, hasReceiver] = [true, true, true];
    return [
      ...[hasDefaultLayer, hasBluetooth, hasReceiver, hasAnalog, sendsNews],
      ...[announces.includes('debounce'), announces.includes('snapClick'), isRecent],
    ].reduce((bits, has, bit) => bits | (Number(has) << bit), 0);
  }

  private tell(...start: number[]): void {
    const report = new Uint8Array(REPORT_SIZE);
    report.set(start);
    if (this.build.sendsNews) this.onNews?.(report);
  }
}
