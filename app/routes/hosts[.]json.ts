import { json, type LoaderFunctionArgs } from '@remix-run/node';

/** Which kinds of host this server asks for definitions, so that a page can say what was tried. */
export async function loader({ context }: LoaderFunctionArgs): Promise<Response> {
  return json(await context.site.hosts.asked(), { headers: { 'Cache-Control': 'no-cache' } });
}
