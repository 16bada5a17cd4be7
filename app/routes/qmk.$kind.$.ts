import { json, type LoaderFunctionArgs } from '@remix-run/node';
import { messageOf } from '../../protocol/problem';

/**
 * QMK's data for a hub in the page: `/qmk/ids/1179844609`, `/qmk/keyboards/crkbd/rev1`,
 * `/qmk/renamed/crkbd` and `/qmk/languages/german`.
 */
export async function loader({ params, context }: LoaderFunctionArgs): Promise<Response> {
  const { kind, '*': name = '' } = params;
  const { qmk } = context.site.hosts;
  try {
    const found =
      (kind === 'ids' && /^\d{1,10}$/.test(name) && (await qmk.foldersWithIds(Number(name)))) ||
      (kind === 'keyboards' && (await qmk.keyboard(name))) ||
      (kind === 'renamed' && (await qmk.renamed(name))) ||
      (kind === 'languages' && (await qmk.language(name)));
    if (!found) return json({ error: "QMK's data has no such entry." }, 404);
    return json(found, { headers: { 'Cache-Control': 'no-cache' } });
  } catch (error) {
    return json({ error: messageOf(error) }, 502);
  }
}
