import type { Board } from '../board';
import type { Eeprom, Region } from '../eeprom';
import type { CustomValueOptions } from '../part-options';
import { type Declared, declaredValues } from './declared-values';
import type { Part } from './part';

const SET = 0x07;
const GET = 0x08;
const SAVE = 0x09;
const CLOCK = 0x19;
const RGB_MATRIX = 3;
const LAST_STOCK_CHANNEL = 5;

interface Cell extends Declared {
  readonly region: Region;
  /** What was set and not yet saved. */
  unsaved?: readonly number[];
}

const startsWith = (bytes: ArrayLike<number>, start: readonly number[]): boolean =>
  start.every((byte, at) => bytes[at] === byte);

/** Lighting and menu values: set in RAM, stored on request, and lost with the power otherwise. */
export class CustomValues implements Part {
  /** What the clock was last set to. */
  clockSeconds?: number;
  private readonly cells: Cell[];
  private readonly hasChannels: boolean;
  private readonly hasClock: boolean;
  private readonly options: CustomValueOptions;
  /** The lighting's value ids that were set since its last save, where the firmware counts them. */
  private readonly setIds?: Set<number | undefined>;

  constructor(board: Board, eeprom: Eeprom) {
    this.options = board.customValues;
    this.setIds = board.quirks.oneValuePerSave ? new Set() : undefined;
    this.hasChannels = board.protocol >= 11;
    const { menus, customMenus } = board.definition.definition;
    this.hasClock = /"label":"date (and )?time"/i.test(JSON.stringify([menus, customMenus]));
    const widest = new Map<string, Declared>();
    for (const value of declaredValues(board)) {
      const width = widest.get(String(value.address))?.initial.length ?? -1;
      if (value.initial.length > width) widest.set(String(value.address), value);
    }
    this.cells = [...widest.values()]
      .sort((one, other) => other.address.length - one.address.length)
      .map((value) => this.claim(value, eeprom));
  }

  /** What a read of this address answers, now or after the power was off. */
  valueAt(address: readonly number[], when: 'live' | 'saved'): number[] | undefined {
    const cell = this.find(address);
    return cell && this.reported(cell, when === 'live' ? held(cell) : saved(cell));
  }

  powerOff(): void {
    for (const cell of this.cells) cell.unsaved = undefined;
    this.setIds?.clear();
  }

  handle(report: DataView): boolean {
    const command = report.getUint8(0);
    if (command !== SET && command !== GET && command !== SAVE) return false;
    const data = new Uint8Array(report.buffer, 1);
    if (this.hasClock && data[0] === CLOCK && command !== GET && !this.lacks(data)) {
      if (command === SET) this.clockSeconds = report.getUint32(2);
      return true;
    }
    const channel = this.cells.filter(
      ({ address }) => !this.lacks(address) && (!this.hasChannels || address[0] === data[0]),
    );
    const setIds = data[0] === RGB_MATRIX ? this.setIds : undefined;
    if (command === SET) setIds?.add(data[1]);
    if (command === SAVE) {
      const isStored = ({ address }: Cell): boolean =>
        !setIds || (setIds.size === 1 && setIds.has(address[1]));
      for (const cell of channel.filter(isStored)) store(cell.region, held(cell));
      setIds?.clear();
      return channel.length > 0;
    }
    const cell = this.find(data);
    if (!cell) {
      // QMK's own channels echo a value id that they do not know.
      const [first = 0] = data;
      return this.hasChannels && first >= 1 && first <= LAST_STOCK_CHANNEL && channel.length > 0;
    }
    const value = data.subarray(cell.address.length);
    if (command === GET) value.set(this.reported(cell, held(cell)).slice(0, value.length));
    else this.set(cell, [...value.subarray(0, cell.initial.length)]);
    return true;
  }

  private claim(value: Declared, eeprom: Eeprom): Cell {
    const factory = this.options.factory?.[String(value.address)];
    const given = typeof factory === 'object' ? factory : undefined;
    const role = this.roleOf(value);
    let initial = given ?? value.initial;
    if (role === 'brightness') initial = this.scaledDown(initial);
    // The second byte says whether the lights are on, as they are on a new keyboard.
    if (role === 'effect') initial = [initial[0] || 1, Number(given?.[0] !== 0)];
    const region = eeprom.claim(initial.length);
    store(region, initial);
    return { ...value, region };
  }

  private lacks(address: ArrayLike<number>): boolean {
    return this.options.lacks?.some((start) => startsWith(address, start)) ?? false;
  }

  private find(data: ArrayLike<number>): Cell | undefined {
    return this.lacks(data) ? undefined : this.cells.find((cell) => startsWith(data, cell.address));
  }

  /** The parts of QMK's underglow and matrix lighting that are more than a stored byte. */
  private roleOf({ address }: Declared): 'brightness' | 'effect' | 'color' | undefined {
    const [first = 0, second = 0] = address;
    const isLighting = this.hasChannels ? [2, 3, 5].includes(first) : first >= 128;
    const id = this.hasChannels ? second : first - 127;
    return isLighting ? (['brightness', 'effect', undefined, 'color'] as const)[id - 1] : undefined;
  }

  private set(cell: Cell, bytes: number[]): void {
    const role = this.roleOf(cell);
    const [first = 0, second = 0] = bytes;
    if (role === 'effect') {
      const [effect = 1, isOn] = held(cell);
      const onlyTurnsOn = !this.hasChannels && !isOn;
      const asked = Math.min(first, this.options.lastEffect ?? first);
      cell.unsaved = first === 0 ? [effect, 0] : [onlyTurnsOn ? effect : asked, 1];
    } else if (role && this.isDark(cell)) return;
    else if (role === 'brightness') cell.unsaved = this.scaledDown(bytes);
    else if (cell.kind === 'color') {
      cell.unsaved = [first - (first % (this.options.hueStep ?? 1)), second];
    } else cell.unsaved = bytes;
  }

  private isDark({ address: [channel = 0] }: Cell): boolean {
    const effect = this.find(this.hasChannels ? [channel, 2] : [129]);
    return effect !== undefined && held(effect)[1] === 0;
  }

  private scaledDown([level = 0, ...rest]: readonly number[]): number[] {
    return [Math.floor((level * (this.options.brightnessLimit ?? 255)) / 255), ...rest];
  }

  private reported(cell: Cell, bytes: readonly number[]): number[] {
    const role = this.roleOf(cell);
    const [first = 0, ...rest] = bytes;
    if (cell.kind === 'text') {
      const text = this.options.factory?.[String(cell.address)];
      return [...new TextEncoder().encode(typeof text === 'string' ? text : 'virtual'), 0];
    }
    if (role === 'effect') return [rest[0] || !this.hasChannels ? first : 0];
    if (role !== 'brightness') return [...bytes];
    return [Math.floor((first * 255) / (this.options.brightnessLimit ?? 255)), ...rest];
  }
}

const saved = ({ region }: Cell): number[] =>
  Array.from({ length: region.size }, (_, at) => region.read(at));

const held = (cell: Cell): readonly number[] => cell.unsaved ?? saved(cell);

function store(region: Region, bytes: readonly number[]): void {
  bytes.slice(0, region.size).forEach((byte, at) => region.write(at, byte));
}
