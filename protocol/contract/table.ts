import { actuation } from '../features/actuation/feature';
import { backups } from '../features/backups/feature';
import { debug } from '../features/debug/feature';
import { definitions } from '../features/definitions/feature';
import { demo } from '../features/demo/feature';
import { encoders } from '../features/encoders/feature';
import { errors } from '../features/errors/feature';
import { firmware } from '../features/firmware/feature';
import { keyboards } from '../features/keyboards/feature';
import { keymap } from '../features/keymap/feature';
import { kiosk } from '../features/kiosk/feature';
import { layers } from '../features/layers/feature';
import { layoutOptions } from '../features/layout-options/feature';
import { macros } from '../features/macros/feature';
import { matrix } from '../features/matrix/feature';
import { menus } from '../features/menus/feature';
import { storeNews } from '../features/store-news/feature';
import { transfers } from '../features/transfers/feature';
import { undo } from '../features/undo/feature';
import type { Command } from './command';
import type { Feature } from './feature';

/** Every feature, in the order in which they read a keyboard. */
const features = [
  keyboards,
  errors,
  storeNews,
  debug,
  definitions,
  demo,
  undo,
  layoutOptions,
  keymap,
  layers,
  encoders,
  menus,
  macros,
  matrix,
  transfers,
  firmware,
  actuation,
  backups,
  kiosk,
] as const;

export const FEATURES: readonly Feature[] = features;

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  FEATURES.flatMap((feature) => Object.entries(feature.commands)),
);

type Merged<List> = List extends readonly [{ commands: infer First }, ...infer Rest]
  ? First & Merged<Rest>
  : unknown;
type Table = Merged<typeof features>;

export type CommandName = keyof Table;
export type InputOf<Name extends CommandName> =
  Table[Name] extends Command<infer Input> ? Input : never;
export type OutputOf<Name extends CommandName> =
  Table[Name] extends Command<unknown, infer Output> ? Output : never;
