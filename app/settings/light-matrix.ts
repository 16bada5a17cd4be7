import * as z from 'zod/mini';

/** Multiples of a light's usual size. */
export const ZOOMS = [1, 2, 3] as const;

export const LIGHT_MATRIX_SETTINGS = { lightZoom: z.catch(z.literal(ZOOMS), 1) };
