import * as z from 'zod/mini';
import { COMMANDS } from '../../protocol/features/all';
import { table } from './table';

function inputsOf(schema: z.ZodMiniType): string {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
  });
  const names = Object.keys(properties).sort((a, b) => +(b === 'keyboard') - +(a === 'keyboard'));
  return names.map((name) => `\`${name}${required.includes(name) ? '' : '?'}\``).join(', ');
}

/** The hub's commands, in Markdown. */
export function socketCommands(): string {
  const rows = [...COMMANDS]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([name, { access, input, summary }]) => {
      const inputs = inputsOf(input);
      return [`\`${name}\`<br>${access}`, inputs ? `${summary}<br>Input: ${inputs}` : summary];
    });
  return table(['Command and class', 'What it does'], rows);
}
