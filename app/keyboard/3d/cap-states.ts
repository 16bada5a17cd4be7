import { DataTexture, FloatType, RGBAFormat } from 'three';
import type { Rgb } from '../../ui/color';
import { STATE_COLUMNS } from './shaders';

export interface CapState {
  readonly color: Rgb;
  /** In key units above where it rests. */
  readonly lift: number;
}

/** Key units a second: a press takes about 80 ms. */
const SPEED = 1.8;

/** The colour and lift of every cap, as the shader reads them. They change without React. */
export class CapStates {
  readonly texture: DataTexture;
  private readonly texels: Float32Array;
  private wanted: readonly CapState[] = [];
  private onChange?: () => void;

  constructor(
    count: number,
    private readonly onLift: (index: number, lift: number) => void,
  ) {
    const rows = Math.max(1, Math.ceil(count / STATE_COLUMNS));
    this.texels = new Float32Array(4 * STATE_COLUMNS * rows);
    this.texture = new DataTexture(this.texels, STATE_COLUMNS, rows, RGBAFormat, FloatType);
  }

  /** `listener` is called when a frame has to be drawn. */
  subscribe(listener: () => void): () => void {
    this.onChange = listener;
    return () => (this.onChange = undefined);
  }

  setTargets(wanted: readonly CapState[]): void {
    const isSame = wanted.every(({ color, lift }, index) => {
      const last = this.wanted[index];
      return last?.lift === lift && last.color.every((value, at) => value === color[at]);
    });
    this.wanted = wanted;
    if (!isSame) this.onChange?.();
  }

  /** Takes on the colours and moves the caps. Tells whether one has further to go. */
  step(seconds: number): boolean {
    let isMoving = false;
    this.wanted.forEach(({ color, lift }, index) => {
      const from = this.texels[4 * index + 3] ?? 0;
      const arrives = Math.abs(lift - from) <= SPEED * seconds;
      const to = Math.fround(arrives ? lift : from + Math.sign(lift - from) * SPEED * seconds);
      this.texels.set([...color.map((value) => value / 255), to], 4 * index);
      if (to !== from) this.onLift(index, to);
      isMoving ||= !arrives;
    });
    this.texture.needsUpdate = true;
    return isMoving;
  }
}
