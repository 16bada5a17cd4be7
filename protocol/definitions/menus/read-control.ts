import * as z from 'zod/mini';
import { parseToFirstFault, STOP } from '../../formats/first-fault';
import { byte, word } from '../../formats/numbers';
import { quote } from '../findings';
import type { DefinitionVersion } from '../types';
import { customSlot } from './slots';
import { type Bytes, type ControlKind, type Fault, OPERATORS, type Slot } from './types';

type Fields = Readonly<Record<string, unknown>>;
type Report = (code: Fault['code'], field: string, params: Fault['params']) => void;

/** With the command id, an address and a value of these sizes fill one report. */
const MAX_ADDRESS_BYTES = 15;
const MAX_VALUE_BYTES = 16;

const bytes = z.union([
  byte,
  z.array(byte).check(z.minLength(1, STOP), z.maxLength(MAX_VALUE_BYTES, STOP)),
]);
const toBytes = (value: number | number[]): Bytes => [value].flat();

export const contentSchema = z.tuple([z.string()], byte).check(z.maxLength(1 + MAX_ADDRESS_BYTES));

const toggleOptions = z.tuple([bytes, bytes]);
const rangeOptions = z.tuple([word, word]);
const dropdownOptions = z
  .array(z.union([z.string(), z.tuple([z.string(), z.optional(word)])]))
  .check(z.minLength(1));
const buttonOptions = z.array(bytes);
const constraintList = z.array(
  z.object({
    operator: z.enum(OPERATORS),
    reference: z.string(),
    offset: z._default(z.int(), 0),
    onViolation: z._default(z.enum(['clamp', 'push']), 'clamp'),
  }),
);

const CONTENT_EXAMPLES = { v2: '["id_speed", 11]', v3: '["id_speed", 0, 1]' };
const CONSTRAINT_EXAMPLE = '[{"operator": ">=", "reference": "id_other", "offset": 10}]';

/**
 * Each reader returns the control, or an example of valid `options` when the given ones are wrong.
 */
const READERS = new Map<unknown, (fields: Fields, report: Report) => ControlKind | string>([
  ['toggle', readToggle],
  ['range', readRange],
  ['dropdown', readDropdown],
  ['color', () => ({ type: 'color' })],
  ['color-palette', () => ({ type: 'color-palette' })],
  ['keycode', () => ({ type: 'keycode' })],
  ['button', readButton],
  ['label', () => ({ type: 'label' })],
]);

/** Reads one control. If it cannot be used, this reports the fault and returns undefined. */
export function readControl(
  fields: Fields,
  version: DefinitionVersion,
  report: Report,
): (ControlKind & { name: string; label: string; slot: Slot }) | undefined {
  const read = READERS.get(fields.type);
  if (!read) {
    const known = [...READERS.keys()].join(', ');
    report('unknown-control', 'type', { name: quote(fields.type), known });
    return undefined;
  }
  const kind = read(fields, report);
  if (typeof kind === 'string') {
    report('bad-control', 'options', { example: kind });
    return undefined;
  }
  const [name, ...address] = parseToFirstFault(contentSchema, fields.content).data ?? [];
  const isText = kind.type === 'label' && address.length === 0;
  if (name === undefined || (address.length === 0 && !isText && kind.type !== 'color-palette')) {
    report('bad-control', 'content', { example: CONTENT_EXAMPLES[version] });
    return undefined;
  }
  const ownLabel = typeof fields.label === 'string' ? fields.label : undefined;
  const slot = customSlot(address, version);
  if (isText) return { type: 'label', text: name, name: 'text', label: ownLabel ?? '', slot };
  return { ...kind, name, label: ownLabel ?? name, slot };
}

function readToggle({ options }: Fields): ControlKind | string {
  const states = parseToFirstFault(toggleOptions, options ?? [0, 1]).data;
  return states ? { type: 'toggle', off: toBytes(states[0]), on: toBytes(states[1]) } : '[0, 1]';
}

function readRange(fields: Fields, report: Report): ControlKind | string {
  const bounds = parseToFirstFault(rangeOptions, fields.options ?? [0, 255]).data;
  if (!bounds || bounds[0] > bounds[1]) return '[0, 255]';
  const constraints = parseToFirstFault(constraintList, fields.constraints ?? []).data;
  if (!constraints) report('field-malformed', 'constraints', { example: CONSTRAINT_EXAMPLE });
  const unit = typeof fields.unit === 'string' ? fields.unit : undefined;
  return { type: 'range', min: bounds[0], max: bounds[1], unit, constraints: constraints ?? [] };
}

function readDropdown({ options }: Fields): ControlKind | string {
  const choices = parseToFirstFault(dropdownOptions, options).data?.map((option, at) =>
    typeof option === 'string'
      ? { label: option, value: at }
      : { label: option[0], value: option[1] ?? at },
  );
  return choices ? { type: 'dropdown', choices } : '["Off", "On"]';
}

function readButton({ options }: Fields): ControlKind | string {
  const values = parseToFirstFault(buttonOptions, options ?? []).data;
  return values ? { type: 'button', bytes: toBytes(values[0] ?? 1) } : '[1]';
}
