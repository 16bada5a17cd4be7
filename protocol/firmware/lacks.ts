import type { PartName } from '../layout/places';
import { hasCode, KeywrightError, type Problem } from '../problem';
import { lackProblems } from './problems';

/**
 * What firmware can turn out to lack, with no other way to do it. A part's name means that the part
 * cannot be read, and so is not written either.
 */
const LACKS = [
  'layerCount',
  'keyWriting',
  'encoderWriting',
  'layoutOptions',
  'layoutOptionWriting',
  'macros',
  'macroWriting',
  'switchMatrix',
] as const;

export type Lack = (typeof LACKS)[number];

/** The lacks for which a load leaves a part out, and writes the rest. */
export const WRITING_OF: Partial<Record<PartName, Lack>> = {
  encoders: 'encoderWriting',
  layoutOptions: 'layoutOptionWriting',
  macros: 'macroWriting',
};

export const reasonFor = (lack: Lack): Problem => lackProblems.problem(`lacks-${lack}`);

export const isLack = (error: unknown): error is KeywrightError =>
  hasCode(error, ...LACKS.map((lack) => `lacks-${lack}`));

/** What one connection has found its firmware to lack. The next connection tries all of it again. */
export class Lacks {
  readonly #found: Set<Lack>;

  constructor(
    known: readonly Lack[],
    private readonly onFound: (lack: Lack) => void,
  ) {
    this.#found = new Set(known);
  }

  list(): Lack[] {
    return [...this.#found];
  }

  /** Switches the feature off, and fails with the reason. */
  found(lack: Lack): never {
    const isNew = !this.#found.has(lack);
    this.#found.add(lack);
    if (isNew) this.onFound(lack);
    throw new KeywrightError(reasonFor(lack));
  }

  /** Fails if the feature is off, so that its requests are not sent again. */
  assertHas(lack: Lack): void {
    if (this.#found.has(lack)) throw new KeywrightError(reasonFor(lack));
  }
}
