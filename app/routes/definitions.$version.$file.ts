import type { LoaderFunctionArgs } from '@remix-run/node';
import { toCatalogForm } from '../../protocol/definitions/catalog-form';
import { definitionResponse } from '../connection/definition-response';

/** `/definitions/v3/875823361.json`: a definition in built form. */
export function loader({ params, context }: LoaderFunctionArgs): Promise<Response> {
  return definitionResponse(params, async (version, id) => {
    const definition = await context.site.findDefinition(version, id);
    return definition && toCatalogForm(definition);
  });
}
