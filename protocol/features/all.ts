import { commandsOf } from '../hub/command';
import type { Command, Feature } from '../hub/context';
import { actuation } from './actuation/feature';
import { analogProfiles } from './actuation/profiles/feature';
import { backups } from './backups/feature';
import { combos } from './combos/feature';
import { debugConsole } from './console/feature';
import { debug } from './debug/feature';
import { definitions } from './definitions/feature';
import { demo } from './demo/feature';
import { deviceSettings } from './device-settings/feature';
import { editor } from './editor/feature';
import { encoders } from './encoders/feature';
import { entries } from './entries/feature';
import { errors } from './errors/feature';
import { firmware } from './firmware/feature';
import { handover } from './handover/feature';
import { keyColors } from './key-colors/feature';
import { keyClipboard } from './key-clipboard/feature';
import { altRepeatKeys, keyOverrides } from './key-rules/feature';
import { keyboardNames } from './keyboard-names/feature';
import { keyboards } from './keyboards/feature';
import { keymap } from './keymap/feature';
import { kiosk } from './kiosk/feature';
import { layers } from './layers/feature';
import { layoutOptions } from './layout-options/feature';
import { lock } from './lock/feature';
import { macros } from './macros/feature';
import { matrix } from './matrix/feature';
import { menus } from './menus/feature';
import { names } from './names/feature';
import { profiles } from './profiles/feature';
import { qmkFiles } from './qmk-files/feature';
import { qmkSettings } from './qmk-settings/feature';
import { recipes } from './recipes/feature';
import { storeNews } from './store-news/feature';
import { defaultLayer } from './systems/default-layer';
import { systems } from './systems/feature';
import { tapDances } from './tap-dances/feature';
import { transfers } from './transfers/feature';
import { undo } from './undo/feature';

/** Every feature, in the order in which they read a keyboard. */
const features = [
  keyboards,
  errors,
  storeNews,
  debug,
  definitions,
  qmkFiles,
  demo,
  undo,
  lock,
  layoutOptions,
  analogProfiles,
  defaultLayer,
  keymap,
  keyboardNames,
  systems,
  layers,
  recipes,
  encoders,
  keyClipboard,
  menus,
  macros,
  entries,
  tapDances,
  combos,
  keyOverrides,
  altRepeatKeys,
  qmkSettings,
  matrix,
  debugConsole,
  transfers,
  firmware,
  actuation,
  deviceSettings,
  keyColors,
  names,
  backups,
  profiles,
  editor,
  handover,
  kiosk,
] as const;

export const FEATURES: readonly Feature[] = features;

export const COMMANDS = commandsOf(FEATURES);

type Merged<List> = List extends readonly [{ commands: infer First }, ...infer Rest]
  ? First & Merged<Rest>
  : unknown;
type Table = Merged<typeof features>;

export type CommandName = keyof Table;
export type InputOf<Name extends CommandName> =
  Table[Name] extends Command<infer Input> ? Input : never;
export type OutputOf<Name extends CommandName> =
  Table[Name] extends Command<unknown, infer Output> ? Output : never;
