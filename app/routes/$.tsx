import { json } from '@remix-run/node';

export const loader = (): Response => json(null, { status: 404 });

export { NotFound as default } from '../shell/NotFound';
