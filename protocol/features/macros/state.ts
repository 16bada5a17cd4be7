import type { Loaded } from '../../contract/state';
import type { Problem } from '../../problem';

export type Macro = {
  /** Without the zero that ends it. */
  readonly sizeBytes: number;
} & (
  | { readonly script: string; readonly problem?: undefined }
  /** Another program wrote it, and `problem` says what cannot be read. */
  | { readonly script?: undefined; readonly problem: Problem }
);

/** A save that was cut off, and that may not be finished without asking. */
export interface InterruptedSave {
  /** ISO 8601. */
  readonly startedAt: string;
  /** The macros that it was changing. */
  readonly indexes: readonly number[];
}

export interface MacroState {
  readonly macros: readonly Macro[];
  readonly bufferBytes: number;
  /** Each macro's bytes and its zero. */
  readonly usedBytes: number;
  /** No macro plays; `macros` is what a repair would keep. */
  readonly isDamaged: boolean;
  readonly interrupted?: InterruptedSave;
}

declare module '../../contract/state' {
  interface FeatureStates {
    /** Where the hub does not allow secrets, it has failed with `not-allowed`. */
    macros: Loaded<MacroState>;
  }
}
