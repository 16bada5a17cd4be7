import type { Families } from './driver';
import { vendor } from './vendor/driver';
import { via } from './via/driver';
import { vial } from './vial/driver';

/** A family that extends another comes before that one. */
export const FAMILIES: Families = [vial, vendor, via];
