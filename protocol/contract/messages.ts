import type { Problem } from '../problem';
import type { Patch } from './patch';
import type { HubState } from './state';

export type ClientMessage =
  /** Asks for a snapshot; changes follow it. */
  { type: 'sync' } | { type: 'call'; id: number; command: string; input?: unknown };

export type HubMessage =
  | { type: 'snapshot'; seq: number; state: HubState }
  | { type: 'change'; seq: number; patches: readonly Patch[] }
  /** Sent after the changes that the command made. */
  | { type: 'result'; id: number; output?: unknown }
  /** For this client alone. */
  | { type: 'event'; name: string; data: unknown }
  /** Without an id when the message was too broken to have one. */
  | { type: 'failure'; id?: number; problem: Problem };
