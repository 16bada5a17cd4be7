import type { Families } from './driver';
import { keychron } from './keychron/driver';
import { vendor } from './vendor/driver';
import { via } from './via/driver';
import { vial } from './vial/driver';
import { zsa } from './zsa/family';

/** A family that extends another comes before that one. ZSA must hear the first reply. */
export const FAMILIES: Families = [zsa, vial, keychron, vendor, via];
