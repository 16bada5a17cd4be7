import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import * as z from 'zod/mini';
import { COMMANDS } from '../protocol/features/all';

export const PAGE = resolve(import.meta.dirname, '../docs/websocket.md');
const MARK = '<!-- commands -->';

function inputsOf(schema: z.ZodMiniType): string {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
  });
  const names = Object.keys(properties).sort((a, b) => +(b === 'keyboard') - +(a === 'keyboard'));
  return names.map((name) => `\`${name}${required.includes(name) ? '' : '?'}\``).join(', ');
}

/** The manual's page, with the table below its mark made anew. */
export async function commandPage(): Promise<string> {
  const [introduction] = readFileSync(PAGE, 'utf8').split(MARK);
  const rows = [...COMMANDS]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([name, { access, input, summary }]) => [`\`${name}\``, access, inputsOf(input), summary]);
  const table = [['Command', 'Class', 'Input', 'Does'], Array(4).fill('---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
  // Padded to its longest summary, the table would be unreadable as text.
  const page = `${introduction}${MARK}\n\n<!-- prettier-ignore -->\n${table}\n`;
  return format(page, { ...(await resolveConfig(PAGE)), parser: 'markdown' });
}

if (process.argv[1] === import.meta.filename) writeFileSync(PAGE, await commandPage());
