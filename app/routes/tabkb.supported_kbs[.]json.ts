import { json, type LoaderFunctionArgs } from '@remix-run/node';

export async function loader({ context }: LoaderFunctionArgs): Promise<Response> {
  return json(await context.site.supportedIds(), { headers: { 'Cache-Control': 'no-cache' } });
}
