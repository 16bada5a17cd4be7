import { MenuModel } from '../definitions/menus/model';
import type { LightingLimits } from '../definitions/menus/vial-rgb';
import type { Definition, Matrix, VersionedDefinition } from '../definitions/types';
import type { DeviceConfig } from '../formats/device-config';
import type { Numbering } from '../keycodes';
import type { MacroVariant } from '../macros';
import { oncePer } from '../once-per';
import { rowColOf } from '../row-col';
import type { UsbIds } from '../usb-id';
import type { AnalogLimits } from './analog/limits';
import type { EntryCounts } from './entries';
import type { Names } from './names';
import type { KeyPosition } from './places';
import { placeProblems } from './problems';

/** What Vial firmware says of itself, and Vial's files say of a keyboard. */
export interface VialModel {
  readonly protocol: number;
  /** It is 64 bits, as 16 hex digits. */
  readonly uid: string;
}

/** A plain description of a keyboard with its firmware. A connected keyboard's state is one. */
export interface Board extends UsbIds {
  readonly name: string;
  readonly definition: VersionedDefinition;
  readonly numbering: Numbering;
  readonly layerCount: number;
  readonly firmwareVersion?: number;
  readonly config?: DeviceConfig;
  readonly vial?: VialModel;
  readonly lightingLimits?: LightingLimits;
  /** What texts about it call its layers and macros. */
  readonly names?: Names;
  readonly capabilities: Readonly<
    Record<'layoutOptions' | 'macros' | 'macroDelays' | 'menus', boolean> & {
      /** What the firmware should have and does not, such as a part that it will not report. */
      lacks?: readonly string[];
      entries?: EntryCounts;
      analog?: AnalogLimits;
      qmkSettings?: boolean;
      keyColors?: boolean;
      deviceSettings?: boolean;
      macroVariant?: MacroVariant;
      macroKeyFault?: boolean;
    }
  >;
}

export const matrixOf = ({ definition }: Board): Matrix => definition.definition.matrix;

/** `at` counts a layer's keys row by row. */
export function positionOf(board: Board, layer: number, at: number): KeyPosition {
  const { cols } = matrixOf(board);
  return { layer, ...rowColOf(at, cols) };
}

export function assertLayer({ name, layerCount: count }: Board, layer: number): void {
  if (layer >= count) throw placeProblems.error('no-such-layer', { layer, name, count });
}

const modelsOf = oncePer<Definition, Map<string, MenuModel>>(() => new Map());

/** The menus that the board's firmware has. Reading them is slow, so they are kept. */
export function menuModelOf(board: Board): MenuModel {
  const { definition, firmwareVersion, capabilities, lightingLimits } = board;
  const models = modelsOf(definition.definition);
  const key = [
    definition.version,
    firmwareVersion,
    capabilities.menus,
    JSON.stringify(lightingLimits),
  ].join();
  const { name, vendorProductId, matrix, layouts } = definition.definition;
  const bare = { ...definition, definition: { name, vendorProductId, matrix, layouts } };
  const model =
    models.get(key) ??
    new MenuModel(capabilities.menus ? definition : bare, firmwareVersion, lightingLimits);
  models.set(key, model);
  return model;
}
