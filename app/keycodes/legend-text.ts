import type { Legend } from '../../protocol/keycodes';

/** A keycap's legend in one line, such as "Esc (Ctrl)". */
export const legendText = ({ label, bottomLabel }: Legend): string =>
  bottomLabel ? `${label} (${bottomLabel})` : label || '∅';
