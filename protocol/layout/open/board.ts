import { NO_USB_IDS } from '../../definitions/check';
import type { DefinitionVersion, VersionedDefinition } from '../../definitions/types';
import { readGeometry } from '../../formats/layout-file/geometry';
import type { Numbering } from '../../keycodes';
import { macroFormatIn } from '../../macros';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { fromVendorProductId } from '../../usb-id';
import type { Board } from '../board';
import { drawnByQmk } from '../qmk/drawn';
import { type FileFacts, fitsMatrix } from './facts';
import { gridLayouts, gridMatrix } from './grid';
import { openProblems as problems } from './problems';

/** Where the picture of an opened file comes from: a definition, the file itself, or neither. */
export type ShapeSource = 'definition' | 'geometry' | 'grid';

export interface Shape {
  readonly source: ShapeSource;
  readonly definition: VersionedDefinition;
  readonly notes: readonly Problem[];
}

const MAX_PLACES = 64 * 64;
const FIRST_WITH_V3 = 11;

/** The version of definition whose menus the file's firmware speaks. Vial's count as v2. */
export const versionFor = ({ vial, numbering = 12 }: FileFacts): DefinitionVersion =>
  vial || numbering < FIRST_WITH_V3 ? 'v2' : 'v3';

/** It never comes from the file's own name, which git changes between the two sides of a diff. */
function nameOf({ name, vial }: FileFacts): string {
  if (name?.trim()) return name;
  return vial ? 'Vial keyboard' : 'Unnamed keyboard';
}

export function shapeOf(fileName: string, facts: FileFacts, given?: VersionedDefinition): Shape {
  const { keyCount: count, vendorProductId = NO_USB_IDS, geometry, vial } = facts;
  if (count < 1 || count > MAX_PLACES) {
    throw problems.error('too-many-places', { file: fileName, count, limit: MAX_PLACES });
  }
  if (given) {
    const { name, matrix } = given.definition;
    if (fitsMatrix(facts, matrix)) return { source: 'definition', definition: given, notes: [] };
    throw problems.error('definition-misfit', { file: fileName, name, ...matrix });
  }
  if (facts.qmk) return { source: 'definition', definition: drawnByQmk(facts.qmk), notes: [] };
  const [name, version] = [nameOf(facts), versionFor(facts)];
  const notes: Problem[] = [];
  try {
    if (geometry !== undefined) {
      const carrier = { name, vendorProductId, version, matrix: facts.matrix, isVial: !!vial };
      return { source: 'geometry', definition: readGeometry(fileName, geometry, carrier), notes };
    }
  } catch (error) {
    if (!(error instanceof KeywrightError)) throw error;
    notes.push(withCause(problems.problem('geometry-unread'), error.problem));
  }
  const matrix = gridMatrix(facts);
  const layouts = gridLayouts(matrix, facts.gaps);
  const features = version === 'v2' ? { lighting: 'none', ...(vial && { vial: {} }) } : {};
  const definition = { name, vendorProductId, ...features, matrix, layouts };
  return { source: 'grid', definition: { version, definition }, notes };
}

/** The keyboard that the file is from, before it is known which parts the file has. */
export function boardOf(facts: FileFacts, { definition }: Shape, numbering: Numbering): Board {
  const { layerCount, firmwareVersion, vial, macroVariant } = facts;
  const { name, vendorProductId, layouts } = definition.definition;
  return {
    ...fromVendorProductId(facts.vendorProductId || vendorProductId),
    name: facts.name?.trim() ? facts.name : name,
    definition,
    numbering,
    layerCount,
    firmwareVersion,
    vial,
    capabilities: {
      layoutOptions: Boolean(layouts.labels?.length),
      macros: true,
      macroDelays: macroFormatIn({ numbering, macroVariant }).hasDelays,
      macroVariant,
      menus: definition.version === versionFor({ ...facts, numbering }),
    },
  };
}
