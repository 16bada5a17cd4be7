import * as z from 'zod/mini';
import { command } from '../../hub/command';
import type { Feature } from '../../hub/context';

export const storeNews = {
  commands: {
    'store.dismissNews': command({
      summary: 'Takes a message about the database out of `storeNews`, for every client.',
      access: 'write',
      input: { id: z.string().check(z.maxLength(100)) },
      async run({ id }, { state }) {
        const value = state.value.storeNews?.filter((news) => news.id !== id) ?? [];
        state.change({ path: ['storeNews'], value });
      },
    }),
  },
} satisfies Feature;
