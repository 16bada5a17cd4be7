import { type DksSlot, type KeyRecord, Kind, Mode } from './profile';

export const BOTTOM = 40;
/** A key releases this far above its actuation point. */
const RELEASE_GAP = 3;

const Stage = { shallowPress: 0, shallowRelease: 1, deepPress: 2, deepRelease: 3 } as const;
/** The three bits of an action at a stage, in the order in which they act. */
const PHASES = [false, true, false];

const canType = (keycode: number): boolean =>
  (keycode >= 0x04 && keycode <= 0xa4) || (keycode >= 0xe0 && keycode <= 0xe7);

/** One switch, which follows its travel in tenths of a millimetre. */
export class AnalogKey {
  travel = 0;
  /** It has passed its actuation point, or for DKS its shallow one. */
  isDown = false;
  isToggledOn = false;
  /** The deepest travel while it is down, or the highest since rapid trigger released it. */
  private turningPoint?: number;
  private depth: 'shallow' | 'deep' | 'risen' = 'shallow';
  private readonly heldKeycodes = new Set<number>();

  /** The key behaves by `record`, which is a copy: a global write does not reach it. */
  constructor(public record: KeyRecord) {}

  /** Returns what a dynamic keystroke types, as HID usages going down and up: `+04`, `-04`. */
  move(travel: number, dks: () => DksSlot): string[] {
    this.travel = travel;
    if (this.record.kind === Kind.dks) return this.runDks(dks());
    const wasDown = this.isDown;
    this.trigger();
    if (this.isDown && !wasDown) this.isToggledOn = !this.isToggledOn;
    return [];
  }

  private trigger(): void {
    const { travel, turningPoint } = this;
    const { mode, point, press, release } = this.record;
    if (travel === 0 || travel < point - RELEASE_GAP) {
      this.isDown = false;
      this.turningPoint = undefined;
    } else if (mode !== Mode.rapid || turningPoint === undefined) {
      this.isDown ||= travel >= point;
      if (this.isDown) this.turningPoint = travel;
    } else if (this.isDown) {
      this.isDown = turningPoint - travel < release;
      this.turningPoint = this.isDown ? Math.max(turningPoint, travel) : travel;
    } else {
      this.isDown = travel - turningPoint >= press && travel >= point;
      this.turningPoint = this.isDown ? travel : Math.min(turningPoint, travel);
    }
  }

  private runDks(slot: DksSlot): string[] {
    const { travel } = this;
    const [shallowPress = 0, shallowRelease = 0, deepPress = 0, deepRelease = 0] = slot.travels;
    const typed: string[] = [];
    if (!this.isDown) {
      if (travel === 0 || travel < shallowPress) return typed;
      this.isDown = true;
      this.depth = 'shallow';
      typed.push(...this.act(slot, Stage.shallowPress));
    }
    if (this.depth !== 'deep' && travel >= deepPress) {
      this.depth = 'deep';
      typed.push(...this.act(slot, Stage.deepPress));
    } else if (this.depth === 'deep' && (travel < deepRelease || travel === 0)) {
      this.depth = 'risen';
      typed.push(...this.act(slot, Stage.deepRelease));
    }
    if (travel < shallowRelease || travel === 0) {
      this.isDown = false;
      if (this.depth === 'risen') typed.push(...this.act(slot, Stage.shallowRelease));
      typed.push(...[...this.heldKeycodes].flatMap((keycode) => this.type(keycode, false)));
    }
    return typed;
  }

  private act({ keycodes, actions }: DksSlot, stage: number): string[] {
    return PHASES.flatMap((isPress, bit) =>
      keycodes.flatMap((keycode, at) =>
        ((actions[at] ?? 0) >> (4 * stage + bit)) & 1 ? this.type(keycode, isPress) : [],
      ),
    );
  }

  private type(keycode: number, isPress: boolean): string[] {
    if (!canType(keycode) || this.heldKeycodes.has(keycode) === isPress) return [];
    if (isPress) this.heldKeycodes.add(keycode);
    else this.heldKeycodes.delete(keycode);
    return [`${isPress ? '+' : '-'}${keycode.toString(16).padStart(2, '0')}`];
  }
}
