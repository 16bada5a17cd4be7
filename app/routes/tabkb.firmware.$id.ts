import type { LoaderFunctionArgs } from '@remix-run/node';
import { messageOf } from '../../protocol/problem';
import { fromVendorProductId } from '../../protocol/usb-id';

const TEXT = { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' };

/** The file that a keyboard's config names. The address holds only the keyboard's ids. */
export async function loader({ context, params }: LoaderFunctionArgs): Promise<Response> {
  try {
    const bytes = await context.site.readFirmware(fromVendorProductId(Number(params.id)));
    if (!bytes) return new Response('Not found', { status: 404, headers: TEXT });
    const headers = { ...TEXT, 'Content-Type': 'application/octet-stream' };
    return new Response(Uint8Array.from(bytes), { headers });
  } catch (error) {
    return new Response(messageOf(error), { status: 502, headers: TEXT });
  }
}
