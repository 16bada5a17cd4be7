import type { LoaderFunctionArgs } from '@remix-run/node';
import { toCatalogForm } from '../../protocol/definitions/catalog-form';
import { definitionResponse } from '../connection/definition-response';

/** `/definitions/makers/v3/875825424.json`: a maker's own definition in built form, with `maker`. */
export function loader({ params, context }: LoaderFunctionArgs): Promise<Response> {
  return definitionResponse(params, async (version, id) => {
    const file = await context.site.findMakerFile(version, id);
    return file && { ...toCatalogForm(file.definition), maker: file.maker };
  });
}
