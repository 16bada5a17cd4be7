import { json, type LoaderFunctionArgs } from '@remix-run/node';

export function loader({ context }: LoaderFunctionArgs): Response {
  return json(context.site.configs, { headers: { 'Cache-Control': 'no-store' } });
}
