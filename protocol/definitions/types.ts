export type DefinitionVersion = 'v2' | 'v3';

export type KeyColor = 'alpha' | 'mod' | 'accent';

/** One key of the picture. Lengths are in key units; `row` and `col` are -1 without a switch. */
export interface Key {
  readonly row: number;
  readonly col: number;
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  /** The second rectangle of an ISO Enter or a stepped key, relative to the first. */
  readonly x2?: number;
  readonly y2?: number;
  readonly w2?: number;
  readonly h2?: number;
  /** Degrees clockwise about (`rx`, `ry`). */
  readonly r: number;
  readonly rx: number;
  readonly ry: number;
  /** A decal takes room but is not drawn. */
  readonly d: boolean;
  readonly color: KeyColor;
  /** Encoder index. */
  readonly ei?: number;
  /** Vial draws an encoder as two keys without a switch, one for each way of turning it. */
  readonly clockwise?: boolean;
  /** Lighting index. */
  readonly li?: number;
  /** The text of a key that could not be read. Only the picture of a refused file has one. */
  readonly faultyLegend?: string;
}

/** A text is an on/off switch; a list is a control's label followed by its choices. */
export type LayoutLabel = string | readonly string[];

export interface Layouts {
  readonly width: number;
  readonly height: number;
  readonly keys: readonly Key[];
  /** Keys by option group, then by choice. */
  readonly optionKeys: Readonly<Record<string, Readonly<Record<string, readonly Key[]>>>>;
  readonly labels?: readonly LayoutLabel[];
  readonly presets?: Readonly<Record<string, readonly number[]>>;
}

export interface Matrix {
  readonly rows: number;
  readonly cols: number;
}

export interface CustomKeycode {
  readonly name: string;
  readonly title?: string;
  readonly shortName?: string;
}

/** One firmware for several models: the menu value at `content` is an index into `options`. */
export interface DynamicName {
  readonly options: readonly string[];
  readonly content: readonly (string | number)[];
}

/** A definition in built form. `toCatalogForm` gives it exactly as catalogs serve it. */
export interface Definition {
  /** Always text: for a file with a dynamic name, the first of its options. */
  readonly name: string;
  readonly dynamicName?: DynamicName;
  readonly vendorProductId: number;
  readonly matrix: Matrix;
  readonly layouts: Layouts;
  readonly customKeycodes?: readonly CustomKeycode[];
  /** v3 */
  readonly firmwareVersion?: number;
  readonly menus?: readonly unknown[];
  readonly keycodes?: readonly string[];
  /** v2 */
  readonly lighting?: string | Readonly<Record<string, unknown>>;
  readonly customFeatures?: readonly string[];
  readonly customMenus?: readonly unknown[];
  /** It is Vial's, which counts as v2, and whose `lighting` may be `vialrgb`. */
  readonly vial?: { readonly midi?: 'basic' | 'advanced' };
}

export interface VersionedDefinition {
  readonly version: DefinitionVersion;
  readonly definition: Definition;
}

/** A definition that a keyboard's maker publishes outside the catalog. */
export interface MakerFile {
  readonly maker: string;
  readonly definition: Definition;
}

/**
 * Where published definitions come from. A lookup that fails throws; one that finds nothing does
 * not.
 */
export interface Catalog {
  find(version: DefinitionVersion, vendorProductId: number): Promise<Definition | undefined>;
  findMakerFile?(
    version: DefinitionVersion,
    vendorProductId: number,
  ): Promise<MakerFile | undefined>;
}
