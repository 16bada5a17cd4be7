import type { MenuModel } from '../../definitions/menus/model';
import type { Bytes, Control, MenuValues } from '../../definitions/menus/types';
import { isSetting, ownBytes, withoutTrailingZeros } from '../../definitions/menus/values';
import type { Keyboard } from '../../hub/context';
import { menuModelOf } from '../../layout/board';
import { oncePer } from '../../once-per';
import { isSameJson } from '../../same-json';
import { menuProblems } from './problems';
import './state';

export const storeOf = oncePer((keyboard: Keyboard): ValueStore => new ValueStore(keyboard));

/** Keeps one keyboard's menu values in its state, as they are read and written. Callers hold the lock. */
export class ValueStore {
  /** The addresses that were written and have not been read since. */
  readonly #unconfirmed = new Set<string>();

  constructor(private readonly keyboard: Keyboard) {}

  /** It changes once, when the keyboard has told its lighting's limits. */
  get model(): MenuModel {
    return menuModelOf(this.keyboard.state);
  }

  get awaitsLimits(): boolean {
    const { services, state } = this.keyboard;
    return services.values?.readLimits !== undefined && !state.lightingLimits;
  }

  get values(): MenuValues {
    return this.keyboard.state.menuValues ?? {};
  }

  /** Whether each of `values` is a reading. Only a stroke leaves its read-backs for later. */
  get isConfirmed(): boolean {
    return this.#unconfirmed.size === 0;
  }

  async readLimits(): Promise<void> {
    const limits = this.awaitsLimits && (await this.keyboard.services.values?.readLimits?.());
    if (limits) this.keyboard.publish('lightingLimits', limits);
  }

  /** Reads each address once, publishes it, and returns what the keyboard holds. */
  async read(controls: readonly Control[]): Promise<MenuValues> {
    const held: Record<string, Bytes | null> = {};
    for (const control of controls) {
      const { address } = control.slot;
      if (address in held) continue;
      await this.readLimits();
      held[address] = (await this.keyboard.services.values?.read(control)) ?? null;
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
    return this.readOne(control);
  }

  /** Like `write` in half the time, but shows the value on trust until the caller reads it. */
  async writeUnconfirmed(control: Control, bytes: Bytes): Promise<void> {
    await this.#send(control, bytes);
    this.publish({ [control.slot.address]: withoutTrailingZeros(bytes) });
  }

  /** Makes these controls' values outlast an unplug. Resolves to false if the keyboard refuses. */
  async commit(controls: readonly Control[]): Promise<boolean> {
    return (await this.keyboard.services.values?.commit(controls)) ?? true;
  }

  /** As `commit`, but a refusal is an error. */
  async save(controls: readonly Control[]): Promise<void> {
    if (!(await this.commit(controls))) throw menuProblems.error('menu-not-saved');
  }

  /** Tells clients what changed, and which menus show as a result. */
  publish(changes: MenuValues): void {
    const { keyboard, model, values } = this;
    const differs = (one: unknown, other: unknown): boolean => !isSameJson(one, other);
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
    if (await this.keyboard.services.values?.write(control, bytes)) {
      return void this.#unconfirmed.add(control.slot.address);
    }
    // A value that cannot be set may still be read.
    await this.read([control]);
    throw menuProblems.error('control-not-handled', { label: control.label });
  }
}
