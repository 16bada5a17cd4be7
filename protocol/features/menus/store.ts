import { MenuModel } from '../../definitions/menus/model';
import { isOldEffect, mayBeEchoed } from '../../definitions/menus/quirks';
import type { Bytes, Control, MenuValues } from '../../definitions/menus/types';
import { isSetting, ownBytes, toNumber } from '../../definitions/menus/values';
import type { Keyboard } from '../../hub/connected-keyboard';
import { oncePer } from '../../once-per';
import { sameBytes, startsWith, toHex } from '../../bytes';
import { menuProblems } from './problems';
import './state';
import { noteSaved, oweSave } from '../../hub/owed-saves';

const PROBE_BYTE = 0xff;

export const storeOf = oncePer((keyboard: Keyboard): ValueStore => new ValueStore(keyboard));

/** Moves one keyboard's menu values over the wire and into its state. Callers hold the lock. */
export class ValueStore {
  readonly model: MenuModel;
  /**
   * Old firmware reports its last effect while it is dark. An effect that we turned off counts as
   * off for as long as it reads as it did then. By address.
   */
  readonly #darkReadings = new Map<string, Bytes>();
  /** The addresses that were written and have not been read since. */
  readonly #unconfirmed = new Set<string>();

  constructor(private readonly keyboard: Keyboard) {
    const { definition, firmwareVersion, capabilities } = keyboard.state;
    const { name, vendorProductId, matrix, layouts } = definition.definition;
    const bare = { ...definition, definition: { name, vendorProductId, matrix, layouts } };
    this.model = new MenuModel(capabilities.menus ? definition : bare, firmwareVersion);
  }

  get values(): MenuValues {
    return this.keyboard.state.menuValues ?? {};
  }

  /** Whether each of `values` is a reading. Only a stroke leaves its read-backs for later. */
  get isConfirmed(): boolean {
    return this.#unconfirmed.size === 0;
  }

  /** Reads each address once, publishes it, and returns what the keyboard holds. */
  async read(controls: readonly Control[]): Promise<MenuValues> {
    const held: Record<string, Bytes | null> = {};
    for (const control of controls) {
      const { address } = control.slot;
      if (address in held) continue;
      const reading = await this.#ask(control);
      const darkReading = this.#darkReadings.get(address);
      const isDark = reading && darkReading && sameBytes(reading, darkReading);
      if (!isDark) this.#darkReadings.delete(address);
      held[address] = isDark ? [] : reading;
    }
    for (const address of Object.keys(held)) this.#unconfirmed.delete(address);
    this.publish(held);
    return held;
  }

  /** What the keyboard holds for one control, which it must handle. */
  async readOne(control: Control): Promise<Bytes> {
    const reported = (await this.read([control]))[control.slot.address];
    if (reported) return ownBytes(control, reported);
    throw menuProblems.error('control-not-handled', { label: control.label });
  }

  /** Firmware may keep other values for each mode, so a choice has its submenu read again. */
  async readBeside(changed: readonly Control[]): Promise<void> {
    const modes = changed.filter(({ type }) => type === 'dropdown' || type === 'toggle');
    const addresses = new Set(modes.map(({ slot }) => slot.address));
    const isMode = ({ slot }: Control): boolean => addresses.has(slot.address);
    await this.read(
      this.model.menus
        .flatMap(({ sections }) => sections)
        .flatMap(({ controls }) => (controls.some(isMode) ? controls : []))
        .filter((control) => isSetting(control) && !isMode(control)),
    );
  }

  /** Sets a value in the keyboard's RAM, and returns what the keyboard made of it. */
  async write(control: Control, bytes: Bytes): Promise<Bytes> {
    await this.#send(control, bytes);
    if (isOldEffect(control) && toNumber(bytes) === 0) {
      const reading = await this.#ask(control);
      if (reading) this.#darkReadings.set(control.slot.address, reading);
    }
    return this.readOne(control);
  }

  /** Like `write` in half the time, but shows the value on trust until the caller reads it. */
  async writeUnconfirmed(control: Control, bytes: Bytes): Promise<void> {
    await this.#send(control, bytes);
    this.publish({ [control.slot.address]: trimmed(bytes) });
  }

  /** Stores these controls' values in EEPROM, with one request for each channel. */
  async save(controls: Iterable<Control>): Promise<void> {
    const requests = new Map<string, Bytes>();
    for (const { slot } of controls) if (slot.save) requests.set(toHex(slot.save), slot.save);
    let isRefused = false;
    for (const request of requests.values()) {
      if (!(await this.keyboard.link.ask(request))) isRefused = true;
      await noteSaved(this.keyboard, request);
    }
    if (isRefused) throw menuProblems.error('menu-not-saved');
  }

  /** Tells clients what changed, and which menus show as a result. */
  publish(changes: MenuValues): void {
    const { keyboard, model, values } = this;
    const differs = (one: unknown, other: unknown): boolean =>
      JSON.stringify(one) !== JSON.stringify(other);
    const next = { ...values, ...changes };
    const menus = model.menus
      .filter((menu) => model.isShown(menu, next))
      .map(({ id, label, kind }) => ({ id, label, kind }));
    const patches = [
      ...(keyboard.state.menuValues ? [] : [{ path: ['menuValues'], value: {} }]),
      ...Object.entries(changes)
        .filter(([address, value]) => differs(values[address], value))
        .map(([address, value]) => ({ path: ['menuValues', address], value })),
      ...(differs(keyboard.state.menus, menus) ? [{ path: ['menus'], value: menus }] : []),
    ];
    if (patches.length > 0) keyboard.patch(...patches);
  }

  async #send(control: Control, bytes: Bytes): Promise<void> {
    const { address, set, save } = control.slot;
    if (save) await oweSave(this.keyboard, save);
    const sendings = isOldEffect(control) && toNumber(bytes) !== 0 ? 2 : 1;
    for (let sent = 0; sent < sendings; sent++) {
      if (await this.keyboard.link.ask([...set, ...bytes])) continue;
      // A value that cannot be set may still be read.
      await this.read([control]);
      throw menuProblems.error('control-not-handled', { label: control.label });
    }
    this.#darkReadings.delete(address);
    this.#unconfirmed.add(address);
  }

  async #ask(control: Control): Promise<Bytes | null> {
    const { get } = control.slot;
    const { link } = this.keyboard;
    const reply = await link.ask(get);
    if (!reply) return null;
    const reading = trimmed([...reply.subarray(get.length)]);
    if (reading.length > 0 || !mayBeEchoed(control)) return reading;
    // Firmware that knows the value writes its zero over the probe.
    const matches = (other: Uint8Array): boolean => startsWith(other, get);
    const probed = await link.ask([...get, PROBE_BYTE], { matches });
    return probed?.[get.length] === PROBE_BYTE ? null : reading;
  }
}

function trimmed(bytes: Bytes): Bytes {
  return bytes.slice(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
}
