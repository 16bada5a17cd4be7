import { expect, test } from 'vitest';
import { browserUrl } from './package';

test.each([
  ['git+https://git.example/me/keys.git', 'https://git.example/me/keys'],
  ['git+ssh://git@git.example/me/keys.git', 'https://git.example/me/keys'],
  ['git@git.example:me/keys.git', 'https://git.example/me/keys'],
  ['me/keys', 'https://github.com/me/keys'],
  ['file:///home/me/keys', undefined],
])('the repository %s links to %s', (repository, url) => {
  expect(browserUrl(repository)).toBe(url);
});
