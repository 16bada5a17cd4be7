import * as z from 'zod/mini';
import { index } from '../../hub/command';

export const key = z.strictObject({ row: index, col: index });
export const keys = z.array(key);
export const mm = z.optional(z.number());
export const flag = z.optional(z.boolean());
