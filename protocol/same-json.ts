/** Whether two values give the same JSON. Their members must be in the same order for that. */
export const isSameJson = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
