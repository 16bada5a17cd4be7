import { json, type LoaderFunctionArgs } from '@remix-run/node';
import type { DefinitionVersion } from '../../protocol/definitions/types';
import { messageOf } from '../../protocol/problem';

/** The server's answer for a route that ends in `{v2|v3}/{vendorProductId}.json`. */
export async function definitionResponse(
  { version, file = '' }: LoaderFunctionArgs['params'],
  find: (version: DefinitionVersion, id: number) => Promise<object | undefined>,
): Promise<Response> {
  const id = Number(/^(\d{1,10})\.json$/.exec(file)?.[1]);
  if ((version !== 'v2' && version !== 'v3') || !(id < 2 ** 32)) {
    return json({ error: 'Ask for /definitions/{v2|v3}/{vendorProductId}.json.' }, 404);
  }
  try {
    const found = await find(version, id);
    if (!found) return json({ error: `There is no ${version} definition for ${id}.` }, 404);
    return json(found, { headers: { 'Cache-Control': 'no-cache' } });
  } catch (error) {
    return json({ error: messageOf(error) }, 502);
  }
}
