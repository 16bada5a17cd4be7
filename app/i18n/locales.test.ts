import { createInstance } from 'i18next';
import { readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_IN_MENUS } from '../../protocol/definitions/menus/built-in';
import { lightingMenu } from '../../protocol/definitions/menus/lighting';
import { describeKeycode, NUMBERINGS } from '../../protocol/keycodes';
import { namesOf } from '../../protocol/keycodes/names';
import type { Problems } from '../../protocol/problem';
import { englishIn } from '../../tests/support/english';
import { translateLabel } from './labels';
import { I18N_OPTIONS, type Language, LANGUAGES } from './languages';
import { translateLegend } from './legends';
import { translationsOf } from './translations.server';

type Texts = Record<string, string>;

function flatten(node: object, prefix: string): [string, string][] {
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const TRANSLATIONS = new Map<Language, Translations>();
for (const language of Object.keys(LANGUAGES) as Language[]) {
  TRANSLATIONS.set(language, await translationsOf(language));
}

function textsOf(language: Language): Texts {
  const files = Object.entries(TRANSLATIONS.get(language)!);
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

/** What is wrong with a language's texts. */
function faultsOf(texts: Texts): string[] {
  return Object.keys({ ...english, ...texts }).flatMap((key) => {
    const [text, source] = [texts[key], english[key]];
    if (!source?.trim()) return [`${key} has no English text`];
    if (!text?.trim()) return [`${key} is missing`];
    if (String(placeholders(text)) !== String(placeholders(source))) {
      return [`${key} has other placeholders`];
    }
    return englishIn(text).map((left) => `${key} has English in it: ${left}`);
  });
}

/** The keys in a source file that have no text. Of a key that is put together, the start counts. */
function unknownKeys(code: string): string[] {
  const named = [...code.matchAll(/useTranslation\((?:'([\w-]+)')?\)/g)];
  // A file that is handed its `t` may mean any namespace.
  const namespaces = named.length > 0 ? named.map(([, name]) => name ?? 'common') : ['[\\w-]+'];
  const calls = code.matchAll(/\bt\(\s*(?:[^(),`]+? \? '([^']+)' : )?(?:'([^']+)'|`([^`$]+)\$)/g);
  const patterns = [...calls].flatMap(([, either, whole, start]) =>
    [either && `${either}$`, whole && `${whole}$`, start].filter((key) => key !== undefined),
  );
  const known = Object.keys(english).join('\n');
  return patterns.filter((key) => {
    const full = key.includes(':') ? key : `(${namespaces.join('|')}):${key}`;
    return !new RegExp(`^${full.replaceAll('.', '\\.')}`, 'm').test(known);
  });
}

const OTHERS = Object.keys(LANGUAGES).filter((language) => language !== 'en') as Language[];

test.each(OTHERS)('%s has every text and every problem, translated', (language) => {
  expect(faultsOf(textsOf(language))).toEqual([]);
});

test.each([
  ['common:cancel', undefined, 'is missing'],
  ['common:cancel', ' ', 'is missing'],
  ['common:cancel', 'Cancel', 'has English'],
  ['common:cancel', '操作を cancel', 'has English'],
  ['keymap:layerNumber', 'レイヤー', 'has other placeholders'],
  ['common:spare', '予備', 'has no English text'],
])('%s as %j is a fault', (key, text, fault) => {
  expect(faultsOf({ ...textsOf('ja'), [key]: text! })).toEqual([
    expect.stringContaining(`${key} ${fault}`),
  ]);
});

test('every key that the app names has a text', () => {
  const app = resolve(import.meta.dirname, '..');
  const sources = readdirSync(app, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test)\.tsx?$/.test(file),
  );
  const unknown = sources.flatMap((file) =>
    unknownKeys(readFileSync(join(app, file), 'utf8')).map((key) => `${file}: ${key}`),
  );
  expect(sources.length).toBeGreaterThan(100);
  expect(unknown).toEqual([]);
});

test('a key without a text is found, however it is written', () => {
  const calls = "t('title'); t('a'); t('shell:b'); t(x ? 'c' : 'd'); t(`e.${x}`); t(`tools.${x}`)";
  const unknown = ['a$', 'shell:b$', 'c$', 'd$', 'e.'];
  expect(unknownKeys(`useTranslation('debug'); ${calls}`)).toEqual(unknown);
  expect(unknownKeys(calls)).toEqual(unknown);
});

const translatorOf = (lng: Language) =>
  createInstance().init({ ...I18N_OPTIONS, lng, resources: { [lng]: TRANSLATIONS.get(lng)! } });

test.each(OTHERS)('legends are translated into %s, but for what keycaps print', async (lng) => {
  const t = await translatorOf(lng);
  const context = { translateLegend: (label: string) => translateLegend(t, label) };
  const labels = NUMBERINGS.flatMap((numbering) =>
    [...namesOf(numbering).byValue.keys(), 0x7e00].map(
      (value) => describeKeycode(value, { ...context, numbering }).legend.label,
    ),
  );
  expect(labels).toEqual(expect.arrayContaining(['Caps Lock', 'Print Screen', 'Home', 'Pause']));
  expect([...new Set(labels.flatMap(englishIn))]).toEqual([]);
});

test.each(OTHERS)('the built-in menus and their effects are translated into %s', async (lng) => {
  const t = await translatorOf(lng);
  const presets = ['qmk_backlight_rgblight', 'wt_rgb_backlight', 'wt_mono_backlight'] as const;
  const menus = JSON.stringify([...BUILT_IN_MENUS.values(), ...presets.map(lightingMenu)]);
  const labels = [...menus.matchAll(/"([A-Z][^"]*)"/g)].map(([, label]) => label!);
  expect(labels).toEqual(expect.arrayContaining(['Band Sat.', 'Radial Color 1', 'All On']));
  expect(labels.map((label) => translateLabel(t, label)).flatMap(englishIn)).toEqual([]);
});
