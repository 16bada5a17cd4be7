import type { Caller } from '../contract/caller';
import type { EntryKind } from '../layout/entries';
import type { KeyChange, KeyPosition, Turn } from '../layout/places';
import type { Problem } from '../problem';

/** A key, or one turn of a knob, with its keycode. */
export type Remap = KeyChange | (Turn & { readonly value: number });

/** Who asks for an undo or a redo, and which macro it may replace. */
export interface StepRequest {
  readonly caller?: Caller;
  /** Only a macro that this caller wrote. */
  readonly ownOnly?: boolean;
  /** Only this macro, whoever wrote it. One that has no script is null. */
  readonly expected?: { readonly index: number; readonly script: string | null };
}

/** What an edit changed, so that a client can say more of it than its kind. */
export type EditSubject =
  | ({ readonly type: 'key'; readonly was: number } & KeyPosition)
  | { readonly type: 'keys'; readonly total: number; readonly layers: readonly number[] }
  | { readonly type: 'knob'; readonly layer: number; readonly clockwise: boolean }
  | { readonly type: 'layers'; readonly layers: readonly number[] }
  | { readonly type: 'recipe'; readonly recipe: string }
  | { readonly type: 'macro'; readonly index: number }
  | { readonly type: 'control'; readonly label: string }
  | { readonly type: 'words'; readonly words: Problem };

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
  /** What it has put on keys and knobs, where the same could be done on another layer. */
  readonly remaps?: readonly Remap[];
  readonly subject?: EditSubject;
  undo(request?: StepRequest): Promise<unknown>;
  redo(request?: StepRequest): Promise<unknown>;
}
