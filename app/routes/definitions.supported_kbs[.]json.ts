import { json, type LoaderFunctionArgs } from '@remix-run/node';

/** The index of a catalog, so that one Keywright can be the upstream of another. */
export async function loader({ context }: LoaderFunctionArgs): Promise<Response> {
  const vendorProductIds = await context.site.supportedIds();
  return json({ vendorProductIds }, { headers: { 'Cache-Control': 'no-cache' } });
}
