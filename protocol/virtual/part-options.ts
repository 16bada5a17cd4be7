/** How the firmware of a board whose config has `actuation` departs from the usual. */
export interface AnalogOptions {
  readonly isMissing?: boolean;
  /** Sub-commands that it answers with 255. */
  readonly lacks?: readonly number[];
  readonly failsCheck?: boolean;
  readonly reportedRecordSize?: number;
  readonly dksSlots?: number;
}

/** How a virtual keyboard's lighting and menus differ from what its definition says. */
export interface CustomValueOptions {
  /** Underglow and matrix brightness are scaled to this and back, as on power-limited boards. */
  readonly brightnessLimit?: number;
  /** An effect past this one becomes this one. */
  readonly lastEffect?: number;
  /** Hues are rounded down to a multiple of this. */
  readonly hueStep?: number;
  /** The starts of addresses that the firmware was built without: `[3]`, or `[0, 7]`. */
  readonly lacks?: readonly (readonly number[])[];
  /** What a new keyboard reports, by address, such as `'3,4'`. Text is for labels. */
  readonly factory?: Readonly<Record<string, readonly number[] | string>>;
}
