import type { ReadyKeyboard } from '../../contract/state';
import { reasonFor } from '../../firmware/lacks';
import type { Problem } from '../../problem';
import { matrixProblems } from './problems';

/** Undefined where the switch matrix can be watched. */
export function whyNoMatrix({ name, capabilities }: ReadyKeyboard): Problem | undefined {
  const { switchMatrix, lacks } = capabilities;
  if (lacks.includes('switchMatrix')) return reasonFor('switchMatrix');
  if (switchMatrix !== 'none' && switchMatrix !== 'too-large') return undefined;
  return matrixProblems.problem(`matrix-${switchMatrix}`, { name });
}
