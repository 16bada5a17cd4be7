import type { PortListener, Unsubscribe } from '../link/adapter';
import type { Simulated } from '../link/device-info';
import { type Board, type BoardOptions, describeBoard } from './board';
import { Cable } from './cable';
import { VirtualConsole } from './console';
import { showLights, showScreen } from './displays';
import { Eeprom } from './eeprom';
import { Faults } from './faults';
import { Firmware } from './firmware';
import { BOTTOM } from './keychron/analog-key';
import type { Keychron } from './keychron/keychron';
import type { Transfers } from './parts/transfers';
import { virtualProblems } from './problems';
import { OddFirmware } from './quirks';
import { SerialWire } from './serial-wire';
import type { Vial } from './vial/vial';

export interface VirtualKeyboardOptions extends BoardOptions {
  readonly replyMs?: number;
  /** The state of an earlier run. */
  readonly eeprom?: Uint8Array;
  /** Called before the reply to a request that changed the EEPROM. */
  readonly onEeprom?: (bytes: Uint8Array) => void;
  /** `>` is a report received and `<` one sent. */
  readonly onReport?: (direction: '>' | '<', bytes: Uint8Array) => void;
  /** The same for serial packets. */
  readonly onPacket?: (direction: '>>' | '<<', bytes: Uint8Array) => void;
  /** It starts as a boot device, and is a keyboard only once it is flashed. */
  readonly boot?: boolean;
}

const MAX_RECORDED_REQUESTS = 10_000;

/**
 * A keyboard that answers in bytes, as QMK does. It shares no encoding code with the client, so
 * that neither can hide a mistake of the other.
 */
export class VirtualKeyboard {
  readonly board: Board;
  readonly faults = new Faults();
  /** The latest reports received, oldest first. */
  readonly requests: Uint8Array[] = [];
  /** A test may give it other quirks at any time, but for `oneValuePerSave`. */
  readonly odd: OddFirmware;
  readonly transfers: Transfers;
  readonly serial: SerialWire;
  readonly simulated: Simulated;
  readonly console?: VirtualConsole;
  /** A change of this takes effect the next time that the keyboard is plugged in. */
  isInBootMode: boolean;
  /** True while it drops off the bus after a flash, to come back by itself. */
  isRestarting = false;
  private readonly memory = new Eeprom();
  private readonly firmware: Firmware;
  private readonly factoryEeprom: Uint8Array;
  private isUnsaved = false;
  private cable = this.newCable();

  constructor(private readonly options: VirtualKeyboardOptions) {
    this.board = describeBoard(options);
    this.firmware = new Firmware(this.board, this.memory);
    this.odd = new OddFirmware(this.board.quirks);
    if (this.board.console !== undefined) this.console = new VirtualConsole(this.board.console);
    this.isInBootMode = options.boot ?? false;
    this.transfers = this.firmware.transfers;
    this.transfers.onFlashed = () => this.restart();
    if (this.keychron) this.keychron.onNews = (report) => this.notify(report);
    this.serial = new SerialWire(this.transfers, {
      unplug: () => this.unplug(),
      log: (direction, packet) => options.onPacket?.(direction, packet),
    });
    this.simulated = {
      bundledFirmware: this.board.bundledFirmware,
      show: (display, frame) => {
        const { lights, screen } = this.transfers.received;
        if (display === 'lights') return lights && showLights(lights, frame);
        return screen && showScreen(screen, frame, Boolean(this.board.config?.screen?.swapBit));
      },
    };
    this.factoryEeprom = this.memory.copy();
    if (options.eeprom && !this.memory.restore(options.eeprom)) {
      throw virtualProblems.error('wrong-eeprom-size', {
        name: this.board.name,
        actual: options.eeprom.length,
        expected: this.memory.size,
      });
    }
    this.memory.takeChanged();
  }

  /** The lock, entries, settings and lighting of Vial firmware. */
  get vial(): Vial | undefined {
    return this.firmware.vial;
  }

  /** The analog keys, settings, colours and Mac/Windows switch of Keychron's firmware. */
  get keychron(): Keychron | undefined {
    return this.firmware.keychron;
  }

  /** Returns the reply at once, without the cable and its faults. */
  answer(report: Uint8Array): Uint8Array {
    this.record(report);
    const reply = this.apply(report);
    this.options.onReport?.('<', reply);
    return reply;
  }

  /**
   * Receives a report over the cable. The reply goes to every listener later, unless a fault stops
   * it.
   */
  receive(report: Uint8Array): void {
    this.record(report);
    const unplug = this.faults.takeUnplug();
    const applies = !this.faults.asleep && (unplug?.applied ?? true);
    const replies = applies ? this.odd.answer(report, () => this.apply(report)) : [];
    if (unplug) return this.unplug();
    const second = replies.length > 0 && this.keychron?.secondReply(report);
    if (second) replies.push(second);
    const delayMs = (this.options.replyMs ?? 0) + this.transfers.takePauseMs();
    for (const bytes of replies) {
      const reply = this.faults.harm({ bytes, delayMs });
      if (reply) this.cable.send(reply.bytes, reply.delayMs);
    }
  }

  /** Sends a report that nobody asked for, or the reply to another program. */
  notify(bytes: ArrayLike<number>): void {
    this.cable.send(Uint8Array.from(bytes), 0);
  }

  listen(listener: PortListener): Unsubscribe {
    return this.cable.listen(listener);
  }

  /** Every listener loses the keyboard, along with the replies on their way. */
  unplug(): void {
    const { cable } = this;
    this.cable = this.newCable();
    this.firmware.powerOff();
    this.odd.powerOff();
    this.serial.pull();
    this.console?.pull();
    cable.pull();
  }

  /** It is unplugged, and loses all that it has stored, as when another program flashes it. */
  wipe(): void {
    this.memory.restore(this.factoryEeprom);
    this.unplug();
  }

  clearRequests(): void {
    this.requests.length = 0;
  }

  eeprom(): Uint8Array {
    return this.memory.copy();
  }

  keycodeAt(layer: number, row: number, col: number): number {
    return this.firmware.keymap.keycodeAt(layer, row, col);
  }

  encoderAt(layer: number, index: number, clockwise: boolean): number {
    return this.firmware.encoders.keycodeAt(layer, index, clockwise);
  }

  layoutOptions(): number {
    return this.firmware.values.layoutOptions();
  }

  /** A lighting or menu value, by the bytes that follow the command id: `[3, 1]`. */
  customValue(address: readonly number[], when: 'live' | 'saved' = 'live'): number[] | undefined {
    return this.firmware.customValues.valueAt(address, when);
  }

  /** The local time that the clock was last set to, in Unix seconds. */
  clockSeconds(): number | undefined {
    return this.firmware.customValues.clockSeconds;
  }

  macroBuffer(): Uint8Array {
    return this.firmware.macros.buffer();
  }

  /** What the macro types, as HID usages going down and up, and waits: `+04 -04 250ms`. */
  playMacro(index: number): string {
    return this.firmware.macros.play(index).join(' ');
  }

  press(row: number, col: number): void {
    this.setSwitch(row, col, true);
  }

  release(row: number, col: number): void {
    this.setSwitch(row, col, false);
  }

  private setSwitch(row: number, col: number, isDown: boolean): void {
    if (this.keychron?.analog) this.keychron.travel(row, col, isDown ? BOTTOM : 0);
    else this.firmware.matrix.set(row, col, isDown);
    this.console?.print(`row: ${row}, col: ${col}, pressed: ${Number(isDown)}\n`);
    const report = this.odd.keyReport(row, col, isDown);
    if (report) this.notify(report);
  }

  /** New firmware starts with its own keymap, as QMK does. */
  private restart(): void {
    this.firmware.resetKeymap();
    this.saveEeprom();
    this.isInBootMode = false;
    this.isRestarting = true;
    this.unplug();
    this.isRestarting = false;
  }

  private record(report: Uint8Array): void {
    if (this.requests.push(Uint8Array.from(report)) > MAX_RECORDED_REQUESTS) this.requests.shift();
    this.options.onReport?.('>', report);
  }

  private apply(report: Uint8Array): Uint8Array {
    const reply = this.firmware.answer(report);
    this.saveEeprom();
    return reply;
  }

  /**
   * Every request fails until the EEPROM has been saved. Otherwise a repeated write, which changes
   * nothing, would look as if it had been stored.
   */
  private saveEeprom(): void {
    if (this.memory.takeChanged()) this.isUnsaved = true;
    if (this.isUnsaved) this.options.onEeprom?.(this.eeprom());
    this.isUnsaved = false;
  }

  private newCable(): Cable {
    return new Cable((bytes) => this.options.onReport?.('<', bytes));
  }
}
