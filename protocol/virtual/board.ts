import { encoderCount } from '../definitions/layout';
import type { Layouts, VersionedDefinition } from '../definitions/types';
import type { DeviceConfig } from '../formats/device-config';
import { fromVendorProductId } from '../usb-id';
import { describeKeychron, type KeychronBuild, type KeychronOptions } from './keychron/build';
import type { AnalogOptions, CustomValueOptions } from './part-options';
import type { FactoryMacro } from './parts/factory-macros';
import type { Quirks } from './quirks';
import { describeVial, FULL_LIGHTING, type VialBuild, type VialOptions } from './vial/build';

/** How a virtual keyboard's firmware was built. */
export interface BoardOptions {
  readonly definition: VersionedDefinition;
  /** The default is 12 for a v3 definition and 9 for a v2 one. Vial firmware always reports 9. */
  readonly protocol?: number;
  readonly layers?: number;
  readonly macroCount?: number;
  readonly macroBufferSize?: number;
  readonly config?: DeviceConfig;
  readonly serialNumber?: string;
  /** By default this is on when the definition has a knob. It needs protocol 10, or Vial. */
  readonly encoderMap?: boolean;
  /** By default, as many bytes as the definition's layout options need, and at least 1. */
  readonly layoutOptionBytes?: number;
  /**
   * The firmware answers matrix reads with zeros. By default it does so from protocol 13, as stock
   * builds do.
   */
  readonly hidesMatrix?: boolean;
  /** The four BCD bytes as one number: 0x00000008 is 0.0.8. */
  readonly keycodeVersion?: number;
  readonly firmwareVersion?: number;
  /** Packed like `firmwareVersion`. */
  readonly partVersions?: readonly number[];
  /** Comes with a receiver that is in boot mode. */
  readonly hasBootPort?: boolean;
  readonly bundledFirmware?: () => Promise<Uint8Array>;
  /** With this it has QMK's debug console, which prints this text whenever it is opened. */
  readonly console?: string;
  readonly vial?: VialOptions;
  readonly keychron?: KeychronOptions;
  readonly quirks?: Quirks;
  readonly customValues?: CustomValueOptions;
  readonly analog?: AnalogOptions;
  /** By layer, then row by row. A new or reset keyboard holds this; what is left out is zero. */
  readonly factoryKeymap?: readonly (readonly number[])[];
  /** As in layout files: by encoder, then layer, then `[counter-clockwise, clockwise]`. */
  readonly factoryEncoders?: readonly (readonly (readonly number[])[])[];
  /** What a new keyboard holds, if it fits. */
  readonly factoryMacros?: readonly FactoryMacro[];
}

type WithoutDefault = 'config' | 'serialNumber' | 'bundledFirmware' | 'console';

export interface Board
  extends
    Required<Omit<BoardOptions, WithoutDefault | 'vial' | 'keychron'>>,
    Pick<BoardOptions, WithoutDefault> {
  readonly vial?: VialBuild;
  readonly keychron?: KeychronBuild;
  readonly name: string;
  readonly vendorId: number;
  readonly productId: number;
  readonly rows: number;
  readonly cols: number;
  readonly encoders: number;
}

const VIAL_SERIAL_NUMBER = 'vial:f64c2b3c';

export function describeBoard(options: BoardOptions): Board {
  const { version, definition } = options.definition;
  const drawnEncoders = encoderCount(definition.layouts);
  const lighting = definition.lighting === 'vialrgb' ? FULL_LIGHTING : undefined;
  const vial = options.vial && describeVial({ lighting, ...options.vial }, drawnEncoders);
  const protocol = vial ? 9 : (options.protocol ?? (version === 'v3' ? 12 : 9));
  const encoders = vial?.encoders ?? drawnEncoders;
  const keychron = options.keychron && describeKeychron(options.keychron, definition.name);
  return {
    definition: options.definition,
    name: definition.name,
    ...fromVendorProductId(definition.vendorProductId),
    rows: definition.matrix.rows,
    cols: definition.matrix.cols,
    encoders,
    protocol,
    layers: options.layers ?? 4,
    macroCount: options.macroCount ?? 16,
    macroBufferSize: options.macroBufferSize ?? 3079,
    config: options.config,
    serialNumber: 'serialNumber' in options ? options.serialNumber : vial && VIAL_SERIAL_NUMBER,
    encoderMap: (protocol >= 10 || vial !== undefined) && (options.encoderMap ?? encoders > 0),
    layoutOptionBytes: options.layoutOptionBytes ?? countOptionBytes(definition.layouts),
    hidesMatrix: options.hidesMatrix ?? protocol >= 13,
    keycodeVersion: options.keycodeVersion ?? 0x00000008,
    firmwareVersion: options.firmwareVersion ?? 0,
    partVersions: options.partVersions ?? [],
    hasBootPort: options.hasBootPort ?? false,
    bundledFirmware: options.bundledFirmware,
    console: options.console,
    vial,
    keychron,
    quirks: { ...(keychron?.isRecent && { oneValuePerSave: true }), ...options.quirks },
    customValues: options.customValues ?? {},
    analog: options.analog ?? {},
    factoryKeymap: options.factoryKeymap ?? [],
    factoryEncoders: options.factoryEncoders ?? [],
    factoryMacros: options.factoryMacros ?? [],
  };
}

function countOptionBytes({ labels = [] }: Layouts): number {
  let bits = 0;
  for (const label of labels) {
    const lastChoice = typeof label === 'string' ? 1 : Math.max(1, label.length - 2);
    bits += lastChoice.toString(2).length;
  }
  return Math.min(4, Math.max(1, Math.ceil(bits / 8)));
}
