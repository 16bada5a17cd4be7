import { json, type LoaderFunctionArgs } from '@remix-run/node';
import { isLanguage } from '../i18n/languages';
import { translationsOf } from '../i18n/translations.server';

/** `/locales/en.json`: every locale file of a language in one answer. */
export async function loader({ params: { file = '' } }: LoaderFunctionArgs): Promise<Response> {
  const language = file.replace(/\.json$/, '');
  if (!isLanguage(language)) return json({ error: 'No such language.' }, 404);
  return json(await translationsOf(language), { headers: { 'Cache-Control': 'no-cache' } });
}
