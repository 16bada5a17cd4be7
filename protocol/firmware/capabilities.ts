import type { DefinitionVersion, VersionedDefinition } from '../definitions/types';
import { type Firmware, Protocol } from './via/driver';
import { type MatrixReporting, matrixReporting } from './via/matrix';

/** What a keyboard can do. Features and panes ask these, and never compare version numbers. */
export interface Capabilities {
  readonly keymapBuffer: boolean;
  readonly layoutOptions: boolean;
  readonly encoders: boolean;
  readonly switchMatrix: MatrixReporting;
  readonly macros: boolean;
  /** The newer macro format, which has delays. */
  readonly macroDelays: boolean;
  /** Whether the definition's lighting and menus are in the form that the firmware speaks. */
  readonly menus: boolean;
}

export function requiredDefinitionVersion(protocol: number): DefinitionVersion {
  return protocol >= Protocol.v3 ? 'v3' : 'v2';
}

export function capabilitiesOf(
  { protocol, isVial }: Firmware,
  { version, definition }: VersionedDefinition,
): Capabilities {
  const { optionKeys, labels = [] } = definition.layouts;
  return {
    keymapBuffer: protocol >= Protocol.buffers,
    layoutOptions: labels.length > 0 && Object.keys(optionKeys).length > 0,
    switchMatrix: matrixReporting(protocol, definition.matrix),
    encoders: protocol >= Protocol.encoders,
    macros: protocol >= Protocol.buffers && !isVial,
    macroDelays: protocol >= Protocol.v3,
    menus: version === requiredDefinitionVersion(protocol) && !isVial,
  };
}
