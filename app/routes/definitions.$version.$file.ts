import { json, type LoaderFunctionArgs } from '@remix-run/node';
import { toCatalogForm } from '../../protocol/definitions/catalog-form';
import { messageOf } from '../../protocol/problem';

/** `/definitions/v3/875823361.json`: a definition in built form. */
export async function loader({ params, context }: LoaderFunctionArgs): Promise<Response> {
  const { version, file = '' } = params;
  const id = Number(/^(\d{1,10})\.json$/.exec(file)?.[1]);
  if ((version !== 'v2' && version !== 'v3') || !(id < 2 ** 32)) {
    return json({ error: 'Ask for /definitions/{v2|v3}/{vendorProductId}.json.' }, 404);
  }
  try {
    const definition = await context.site.findDefinition(version, id);
    if (!definition) return json({ error: `There is no ${version} definition for ${id}.` }, 404);
    return json(toCatalogForm(definition), { headers: { 'Cache-Control': 'no-cache' } });
  } catch (error) {
    return json({ error: messageOf(error) }, 502);
  }
}
