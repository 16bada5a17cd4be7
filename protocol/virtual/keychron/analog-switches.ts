import type { Board } from '../board';
import type { SwitchMatrix } from '../parts/switch-matrix';
import { AnalogKey, BOTTOM } from './analog-key';
import { Kind, type Profile, SLOTS, type SocdSlot } from './profile';

const Socd = { deeperOrBoth: 1, deeper: 2, last: 3, first: 4, second: 5 } as const;

/** All analog switches, and the switch matrix that they make. */
export class AnalogSwitches {
  /** Made from the active profile on first use, and again after `restart`. */
  private keys?: AnalogKey[];
  /** The keys that are down, in the order in which they went down. */
  private readonly downOrder = new Set<number>();

  constructor(
    private readonly board: Board,
    private readonly matrix: SwitchMatrix,
    private readonly activeProfile: () => Profile,
  ) {}

  key(key: number): AnalogKey {
    const found = this.all()[key];
    if (!found) throw new RangeError(`The matrix has no key ${key}.`);
    return found;
  }

  /** Call it before the profile changes, so that keys hold what they started with. */
  all(): AnalogKey[] {
    const { rows, cols } = this.board;
    return (this.keys ??= Array.from(
      { length: rows * cols },
      (_, key) => new AnalogKey(this.activeProfile().resolved(key)),
    ));
  }

  /** The key takes up what the active profile says now. */
  catchUp(key: number): void {
    this.key(key).record = this.activeProfile().resolved(key);
  }

  restart(): void {
    for (const key of this.downOrder) this.setMatrix(key, false);
    this.downOrder.clear();
    this.keys = undefined;
  }

  /** Returns what a dynamic keystroke types. */
  move(key: number, travel: number): string[] {
    const moved = this.key(key);
    const typed = moved.move(travel, () => this.activeProfile().dks(moved.record.detail));
    if (moved.record.kind === Kind.toggle ? moved.isToggledOn : moved.isDown) {
      this.downOrder.add(key);
    } else this.downOrder.delete(key);
    this.setMatrix(key, false);
    this.showMatrix(() => true);
    return typed;
  }

  /** Runs `read` on the matrix without the keys that type nothing by themselves. */
  withPlainKeysOnly<Result>(read: () => Result): Result {
    this.showMatrix(({ record: { kind } }) => kind !== Kind.dks && kind !== Kind.gamepad);
    const result = read();
    this.showMatrix(() => true);
    return result;
  }

  private showMatrix(isShown: (key: AnalogKey) => boolean): void {
    const profile = this.activeProfile();
    const losers = Array.from({ length: SLOTS }, (_, slot) => profile.socd(slot)).flatMap((pair) =>
      this.losersOf(pair),
    );
    for (const key of this.downOrder) {
      this.setMatrix(key, isShown(this.key(key)) && !losers.includes(key));
    }
  }

  private losersOf({ first, second, type }: SocdSlot): number[] {
    const down = [...this.downOrder].filter((key) => key === first || key === second);
    if (type === 0 || down.length < 2) return [];
    if (type === Socd.last) return down.slice(0, 1);
    if (type === Socd.first) return [second];
    if (type === Socd.second) return [first];
    if (type !== Socd.deeper && type !== Socd.deeperOrBoth) return down;
    const [one, other] = [this.key(first).travel, this.key(second).travel];
    if (type === Socd.deeperOrBoth && Math.min(one, other) >= BOTTOM) return [];
    return [one < other ? first : second];
  }

  private setMatrix(key: number, isClosed: boolean): void {
    const { cols } = this.board;
    this.matrix.set(Math.floor(key / cols), key % cols, isClosed);
  }
}
