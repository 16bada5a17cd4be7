import type * as z from 'zod/mini';
import { formatPath, type Path } from '../../definitions/findings';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { isRecord } from '../file-kind';
import { parseToFirstFault } from '../first-fault';
import { layoutFileProblems as problems } from './problems';

const EXCERPT_LENGTH = 40;

/** A file with more faults is no damaged layout but something else, and is not read on. */
const MAX_FAULTS = 1000;

export const invalidData = (cause: Problem): KeywrightError =>
  new KeywrightError(withCause(problems.problem('invalid'), cause));

/** Reads a file entry by entry, so that a fault costs only its own entry, which is then undefined. */
export class MemberReader {
  /** Each names its place in the file. */
  readonly faults: Problem[] = [];

  constructor(readonly fileName: string) {}

  value<Value>(schema: z.ZodMiniType<Value>, value: unknown, path: Path): Value | undefined {
    const parsed = parseToFirstFault(schema, value);
    if (parsed.success) return parsed.data;
    const steps = parsed.error.issues[0]?.path ?? [];
    const found = steps.reduce<unknown>((node, step) => Object(node)[step], value);
    return this.refuse(found, [...path, ...steps]);
  }

  text(value: unknown, path: Path): string | undefined {
    return typeof value === 'string' ? value : this.refuse(value, path);
  }

  record(value: unknown, path: Path): Record<string, unknown> | undefined {
    return isRecord(value) ? value : this.refuse(value, path);
  }

  list<Item>(
    value: unknown,
    path: Path,
    read: (item: unknown, path: Path) => Item,
  ): Item[] | undefined {
    if (!Array.isArray(value)) return this.refuse(value, path);
    return value.map((item, at) => read(item, [...path, at]));
  }

  /** A list whose entries each fit `schema`. */
  values<Value>(
    schema: z.ZodMiniType<Value>,
    value: unknown,
    path: Path,
  ): (Value | undefined)[] | undefined {
    return this.list(value, path, (item, at) => this.value(schema, item, at));
  }

  refuse(value: unknown, path: Path): undefined {
    const found = (JSON.stringify(value) ?? '-').slice(0, EXCERPT_LENGTH);
    const params = { file: this.fileName, path: formatPath(path), found };
    const fault = problems.problem('layout-member', params);
    if (this.faults.push(fault) > MAX_FAULTS) throw invalidData(this.faults[0] ?? fault);
    return undefined;
  }
}
