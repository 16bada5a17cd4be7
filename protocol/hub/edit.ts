import type { Caller } from '../contract/caller';
import type { EntryKind } from '../layout/entries';

/** Who asks for an undo or a redo, and which macro it may replace. */
export interface StepRequest {
  readonly caller?: Caller;
  /** Only a macro that this caller wrote. */
  readonly ownOnly?: boolean;
  /** Only this macro, whoever wrote it. One that has no script is null. */
  readonly expected?: { readonly index: number; readonly script: string | null };
}

/** A finished change by the user that knows its own way back. Both ways run under the lock. */
export interface Edit {
  readonly kind:
    | 'keys'
    | 'encoder'
    | 'layout-option'
    | 'macro'
    | 'menu'
    | 'names'
    | 'actuation'
    | 'load'
    | 'profile'
    | 'reset'
    | EntryKind
    | 'keyColors'
    | 'deviceSettings'
    | 'qmkSettings';
  undo(request?: StepRequest): Promise<unknown>;
  redo(request?: StepRequest): Promise<unknown>;
}
