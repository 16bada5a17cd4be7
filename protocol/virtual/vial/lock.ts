import type { SwitchMatrix } from '../parts/switch-matrix';
import type { VialBuild } from './build';

const GET_STATE = 0x05;
const START = 0x06;
const POLL = 0x07;
const LOCK = 0x08;

const STEPS = 50;
const STEP_MS = 100;

export class Lock {
  /** A test may set this, to save the fifty steps. */
  isUnlocked: boolean;
  isUnlocking = false;
  private isHeldForUser = false;
  private stepsLeft = 0;
  private lastStepMs = 0;

  constructor(
    private readonly build: VialBuild,
    private readonly matrix: SwitchMatrix,
  ) {
    this.isUnlocked = !this.exists;
  }

  get exists(): boolean {
    return this.build.unlockKeys.length > 0;
  }

  /** What is stored in place of a keycode. Builds before protocol 5 let the bootloader key pass. */
  filter(keycode: number): number {
    return this.forbids(keycode) && this.build.protocol >= 5 ? 0 : keycode;
  }

  forbids(keycode: number): boolean {
    return !this.isUnlocked && keycode === this.build.bootKeycode;
  }

  /** Counts the keys as held until the unlock that is under way is done. */
  holdKeys(): void {
    this.isHeldForUser = this.isUnlocking;
  }

  powerOff(): void {
    [this.isUnlocked, this.isUnlocking, this.stepsLeft] = [!this.exists, false, 0];
  }

  handle(command: number, bytes: Uint8Array): void {
    if (command === GET_STATE) {
      bytes.fill(0xff).set([...this.flags(), ...this.build.unlockKeys.flat()]);
    } else if (command === START) {
      this.isHeldForUser = false;
      [this.isUnlocking, this.stepsLeft, this.lastStepMs] = [true, STEPS, Date.now()];
    } else if (command === POLL) {
      if (this.isUnlocking) this.step();
      bytes.set([...this.flags(), this.stepsLeft]);
    } else if (command === LOCK) this.isUnlocked = !this.exists;
  }

  private flags(): number[] {
    return [Number(this.isUnlocked), Number(this.isUnlocking)];
  }

  private step(): void {
    const isHeld =
      this.isHeldForUser ||
      this.build.unlockKeys.every(([row, col]) => this.matrix.isClosed(row, col));
    if (!this.exists || !isHeld || Date.now() - this.lastStepMs <= STEP_MS) {
      this.stepsLeft = STEPS;
      return;
    }
    this.lastStepMs = Date.now();
    if (--this.stepsLeft === 0) [this.isUnlocked, this.isUnlocking] = [true, false];
  }
}
