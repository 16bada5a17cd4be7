import { readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Problems } from '../../protocol/problem';
import { type Language, LANGUAGES } from './languages';
import { translationsOf } from './translations.server';

type Texts = Record<string, string>;

function flatten(node: object, prefix: string): [string, string][] {
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

function textsOf(language: Language): Texts {
  const files = Object.entries(translationsOf(language));
  return Object.fromEntries(files.flatMap(([name, texts]) => flatten(texts, `${name}:`)));
}

const modules = import.meta.glob<Record<string, Problems<string>>>(
  '../../{app,daemon,protocol}/**/problems.ts',
  { eager: true },
);
const problems = Object.values(modules)
  .flatMap((module) => Object.values(module))
  .filter((table) => table.templates)
  .flatMap(({ area, templates }) => flatten(templates, `${area}:problems.`));

const english: Texts = {
  ...textsOf('en'),
  ...Object.fromEntries(problems),
  'common:problems.unexpected': '{{detail}}',
};

const placeholders = (text: string) => [...new Set(text.match(/\{\{\w+\}\}/g))].sort();
/** Names such as "WebHID" or "Caps Lock" are the same everywhere; a sentence is not. */
const isEnglishProse = (text: string) => /(\b[a-z]{2,}\b[ ,]+){2}\b[a-z]{2,}\b/.test(text);
const withoutCommands = (text: string) => text.replace(/(keywright|sudo|npm|qmk) [\w -]+/g, '');

describe.each(Object.keys(LANGUAGES).filter((language) => language !== 'en'))('%s', (language) => {
  const texts = textsOf(language as Language);

  test('has every text and every problem, and no others', () => {
    expect(Object.keys(english).filter((key) => !texts[key])).toEqual([]);
    expect(Object.keys(texts).filter((key) => !(key in english))).toEqual([]);
  });

  test('keeps the placeholders', () => {
    const differs = (key: string) =>
      key in texts && String(placeholders(texts[key]!)) !== String(placeholders(english[key]!));
    expect(Object.keys(english).filter(differs)).toEqual([]);
  });

  test('has no English sentences left', () => {
    const left = Object.entries(texts).filter(([, text]) => isEnglishProse(withoutCommands(text)));
    expect(left).toEqual([]);
  });
});

test('every key that the app names outright has a text', () => {
  const app = resolve(import.meta.dirname, '..');
  const sources = readdirSync(app, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test)\.tsx?$/.test(file),
  );
  const used = sources.flatMap((file) => {
    const code = readFileSync(join(app, file), 'utf8');
    const named = [...code.matchAll(/useTranslation\((?:'([\w-]+)')?\)/g)];
    const namespaces = named.map(([, name]) => name ?? 'common');
    return [...code.matchAll(/\bt\(\s*'([\w:.-]+)'/g)].map(([, key]) => ({
      file,
      keys: key!.includes(':') ? [key!] : namespaces.map((name) => `${name}:${key}`),
    }));
  });
  expect(used.length).toBeGreaterThan(50);
  const missing = used.filter(({ keys }) => keys.length > 0 && !keys.some((key) => key in english));
  expect(missing).toEqual([]);
});
