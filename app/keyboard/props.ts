import type { ReactNode } from 'react';
import type { Key } from '../../protocol/definitions/types';
import type { Brush } from './brush';
import type { KeyFace } from './model';
import type { SelectionMode } from './selection';
import type { KeycapTheme } from './themes';

/** What a picture of a keyboard takes, in 2D and in 3D. */
export interface PictureProps {
  /** The keys of one layout, decals included. Keep the list stable: the case is built from it. */
  readonly keys: readonly Key[];
  /** The picture's accessible name. */
  readonly label: string;
  readonly theme?: KeycapTheme;
  readonly face: (key: Key) => KeyFace;
  /** Ids as `keyId` gives them. */
  readonly selected?: ReadonlySet<string>;
  readonly selection?: SelectionMode;
  /** Gets the whole new selection. */
  readonly onSelect?: (ids: string[]) => void;
  /** Main legends stay this large however small the keys are, if need be in a short form. */
  readonly leastLegendPx?: number;
  /** The colour of the light under the keys and the case. */
  readonly glow?: string;
  /** Makes the keys paintable. */
  readonly brush?: Brush;
  /** It is inside an `inert` element. A dialog would take a key for a tab stop, and Tab would stick. */
  readonly isInert?: boolean;
  /** SVG elements to draw over the keys, in the keys' own coordinates. */
  readonly children?: ReactNode;
}
