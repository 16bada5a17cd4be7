import type { MacroService } from '../../firmware/services';
import type { Keyboard } from '../../hub/context';
import { macroProblems } from './problems';

export function macroServiceOf({ services }: Keyboard): MacroService {
  if (!services.macros) throw macroProblems.error('no-macros');
  return services.macros;
}
