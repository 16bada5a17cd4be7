import type { ReadyKeyboard } from '../../../protocol/contract/state';

/** The vendor's panes for lights, screens and firmware come only with a definition in v3 format. */
export const hasVendorPanes = ({ definition }: ReadyKeyboard): boolean =>
  definition.version === 'v3';
