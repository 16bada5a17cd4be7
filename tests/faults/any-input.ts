import * as z from 'zod/mini';
import type { Random } from './model/random';

/** Values that a field of this name may well take, so that many commands get past their checks. */
export type Likely = Readonly<Record<string, () => unknown>>;

const SMALL = [0, 0, 1, 1, 2, 2, 3];
const EDGES = [-1, 4, 5, 6, 9, 19, 20, 26, 27, 39, 40, 63, 64, 0xaa, 0xab, 255, 256, 65535, 65536];
const TRAVELS = [0.1, 0.5, 1.2, 2, 3.9];
const ODD_TRAVELS = [0, 0.05, 4, 6.4, 25.6];
const TEXTS = ['', 'KC_A', 'KC_D', 'MO(1)', '0xAB', 'Game', '游戏'.repeat(6), 'x'.repeat(29)];

function valueOf(schema: any, random: Random, likely: Likely): unknown {
  const next = (inner: unknown) => valueOf(inner, random, likely);
  const isOdd = random.below(8) === 0;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return next(random.pick(choices));
  if (schema.enum || 'const' in schema) return random.pick(schema.enum ?? [schema.const]);
  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {})
          .filter(([name]) => schema.required?.includes(name) || random.below(3) === 0)
          .map(([name, inner]) => [name, (isOdd ? undefined : likely[name]?.()) ?? next(inner)]),
      );
    case 'array': {
      const length = Math.max(
        schema.minItems ?? 0,
        Math.min(schema.maxItems ?? 4, 1 + random.below(4)),
      );
      return (
        schema.prefixItems?.map(next) ?? Array.from({ length }, () => next(schema.items ?? {}))
      );
    }
    case 'integer':
      return random.pick(isOdd ? EDGES : SMALL);
    case 'number':
      return random.pick(isOdd ? [...EDGES, ...ODD_TRAVELS] : TRAVELS);
    case 'boolean':
      return random.below(2) === 0;
    case 'null':
      return null;
    default:
      return random.pick(TEXTS);
  }
}

/** Makes inputs from a command's own schema, so that a new command is tried without a word here. */
export function inputsFor(input: z.ZodMiniType) {
  const schema: any = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  return (random: Random, likely: Likely, keyboard: string): object => ({
    ...(valueOf(schema, random, likely) as object),
    ...(schema.properties?.keyboard && { keyboard }),
  });
}
