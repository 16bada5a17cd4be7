import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { driver, layerOf, padWithMenu, viaFile } from '../../../tests/support/backups';
import { connect } from '../../../tests/support/hub';
import { handmadeLink, linkTo, PAD_HEADER, padLink, SITE } from '../../../tests/support/share';
import { vialPad } from '../../../tests/support/vial';
import { forVia } from '../../layout/for-via';
import { openLayout } from '../../layout/open/open';
import { toSavedAgain } from '../../layout/open/save';
import { isRiskyKey } from '../../layout/share/is-risk';
import type { Problem } from '../../problem';
import { readLayoutFile } from '../layout-file/read';
import { printLayoutFile } from '../layout-file/schema';
import { dataIn } from './address';
import { toFragment } from './link';
import { unpack } from './pack';
import { parseSite } from './site';

const read = (text: string) => readLayoutFile('link', text);
const open = (text: string) => openLayout('link', read(text));
const asFile = (text: string) => ({ fileName: 'Shared link', text });
const fixtureText = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const risksIn = ({ notes }: { notes: readonly Problem[] }) =>
  notes.filter(isRiskyKey).map(({ message }) => message);

function refusalOf(text: string) {
  try {
    return void read(text);
  } catch (error: any) {
    return error.code;
  }
}

describe('a link', () => {
  test.each(['version-1.layout.json', 'version-1-vial.layout.json'])(
    'has all of %s but its macros',
    (name) => {
      const { layout } = open(fixtureText(name));
      const opened = open(linkTo(JSON.parse(fixtureText(name))));
      expect(opened.layout).toEqual({ ...layout, macros: undefined });
      expect(opened.firstLoss).toBeUndefined();
    },
  );

  test("brings a keyboard's layout to another, whose macros stay", async () => {
    const options = { definition: padWithMenu(), config: { actuation: true } };
    const [sender, receiver] = [driver(await connect(options)), driver(await connect(options))];
    await sender.setKey(1, 2, 'LT(2,KC_SPC)');
    await sender.setMacro(0, 'my password');
    await receiver.setMacro(0, 'mine');
    const saved = JSON.parse((await sender.save()).text);
    saved.actuation.ap[4].ap = 1.5;
    saved.keywright.settings.values.term.value = 180;
    const link = linkTo(saved);
    expect(new TextDecoder().decode(unpack(dataIn(link)).text)).not.toContain('password');

    const before = receiver.keyboard.eeprom();
    await receiver.preview(asFile(link));
    expect(receiver.keyboard.eeprom()).toEqual(before);
    await receiver.load(asFile(link));
    expect(receiver.keyboard.keycodeAt(1, 0, 2)).toBe(0x422c);
    const held = JSON.parse((await receiver.save()).text);
    expect(held).toEqual({ ...saved, macros: saved.macros.with(0, 'mine') });
  });

  test("carries a Vial keyboard's shape, and colours of single keys", async () => {
    const keymap = [
      [{ r: 15, rx: 1, w: 1.25 }, '0,2', { x: 0.33 }, '0,0'],
      [{ y: -0.1 }, '1,1'],
    ];
    const pad = driver(await connect({ keyboard: vialPad({}, { layouts: { keymap } }) }));
    const saved = JSON.parse((await pad.save()).text);
    const light = (index: number) => ({ label: `Key Light ${index}`, value: [index, 255] });
    const values = { 'per_key_color[7]': light(7), 'per_key_color[2]': light(2), odd: light(1) };
    saved.keywright.settings = { values, unreadable: ['Speed'] };
    const opened = open(linkTo(saved));
    expect(opened.shape).toBe('geometry');
    expect(opened.facts.geometry).toEqual(saved.keywright.geometry);
    expect(opened.layout.settings).toEqual(saved.keywright.settings);
  });

  test('leaves out members of later releases, which may be private', () => {
    const file = JSON.parse(fixtureText('version-1.layout.json'));
    const keywright = { ...file.keywright, serial: 'SN1234' };
    const { fragment, warnings } = toFragment({ ...file, keywright });
    expect(fragment).toBe(toFragment(file).fragment);
    expect(warnings).toMatchObject([{ params: { member: 'serial' } }]);
  });

  test('brings no macros even if it has some', async () => {
    const pad = driver(await connect());
    await pad.setMacro(0, 'mine');
    const keywright = { ...PAD_HEADER.keywright, macroBytes: { 0: '61' } };
    await pad.load(
      asFile(handmadeLink(JSON.stringify({ ...PAD_HEADER, macros: ['x'], keywright }))),
    );
    expect(pad.keyboard.keycodeAt(0, 1, 2)).toBe(9);
    expect(JSON.parse((await pad.save()).text).macros[0]).toBe('mine');
  });

  test('is not made of a layout that no link could hold', () => {
    let seed = 1;
    const key = () => `0x${((seed = (seed * 48271) % 0x7fffffff) & 0xffff).toString(16)}`;
    const layers = [0, 1].map(() => Array.from({ length: 4096 }, key));
    expect(() => padLink({ layers })).toThrow('too large for a link');
  });
});

describe('on its way', () => {
  const link = padLink();
  const wrapped = (between: string) => link.match(/.{1,30}/g)!.join(between);

  test('it has nothing that ends a link or is markup', () => {
    expect(link.slice(SITE.length)).toMatch(/^#layout=1-\d+-[0-9A-Za-z]+$/);
  });

  test.each(
    Object.entries({
      'spaces and brackets': `\ufeff  <${link}>\r\n`,
      'line breaks': wrapped('\r\n'),
      'a quoted mail': `> Try this:\n> ${wrapped('\n> > ')}\n> Yours, Kim`,
      'invisible breaks': wrapped('\u200b'),
      'a sentence': `Here (${link}). Enjoy!`,
      'percent-encoding': encodeURIComponent(wrapped('\n')),
      "a mail filter's address": `https://safe.example/?url=${encodeURIComponent(encodeURIComponent(link))}&a=1`,
      Markdown: `[${link.slice(0, 50)}…](${link})`,
      'a Windows shortcut': `[{000214A0-0000}]\r\n[InternetShortcut]\r\nURL=${link}\r\nIDList=`,
      'no host': link.slice(SITE.length),
    }),
  )('it survives %s', (_, text) => expect(read(text)).toEqual(read(link)));

  test('a file that mentions it is read as the file', () => {
    const { text } = viaFile({ macros: [link] });
    expect(read(`// From ${link}\n${text}`)).toEqual(read(text));
    expect(read(text).file).toMatchObject({ macros: [link] });
  });

  test('a cut anywhere is told as one', () => {
    const start = link.indexOf('=') + 1;
    const cuts = [...link].map((_, at) => refusalOf(link.slice(0, at))).slice(start);
    expect([...new Set(cuts)]).toEqual(['link-no-layout', 'link-cut-off']);
  });

  test('a changed character anywhere is told as damage', () => {
    const start = link.lastIndexOf('-') + 1;
    const changed = [...link].map((old, at) =>
      [...link].with(at, old === 'x' ? 'y' : 'x').join(''),
    );
    expect([...new Set(changed.slice(start).map(refusalOf))]).toEqual(['link-damaged']);
  });

  test.each([
    ['link-other-address', ' https://example.org/my.layout.json\n'],
    ['link-other-address', SITE],
    ['link-newer', `${SITE}#layout=2-abc`],
    ['link-too-long', `${SITE}#layout=1-900000-${'a'.repeat(900_000)}`],
    ['link-too-large', handmadeLink(' '.repeat(3_000_000))],
    ['link-too-large', handmadeLink('{}', new Uint8Array(3_000_000))],
    ['link-unreadable', handmadeLink(JSON.stringify({ ...PAD_HEADER, keywright: {} }))],
    ['link-unreadable', handmadeLink(JSON.stringify({ ...PAD_HEADER, layers: 4 }))],
    ['link-several', `${link}\n${padLink({ name: 'Other' })}`],
    ['invalid', `{"name": "Cut", "macros": ["${link}"`],
  ])('%s is the refusal of case %#', (code, text) => expect(refusalOf(text)).toBe(code));
});

describe('keys that reset or reflash', () => {
  const link = padLink(
    {
      layers: [layerOf('KC_ESC', 'QK_REBOOT'), layerOf('QK_BOOT', 'CUSTOM(0)', 'CUSTOM(1)')],
      encoders: [
        [
          ['KC_A', 'EE_CLR'],
          ['KC_A', 'KC_B'],
        ],
      ],
    },
    {
      tapDances: [{}, { tap: 'KC_A', doubleTap: 'QK_BOOT' }],
      combos: [{ key1: 'KC_A', key2: 'KC_B', output: 'EE_CLR' }],
      keyOverrides: [{ trigger: 'KC_A', replacement: 'QK_MAKE' }],
      altRepeatKeys: [{ lastKey: 'KC_A', altKey: 'QK_BOOT' }],
      settings: {
        values: { key: { label: 'Tap', value: 0x7c00, isKeycode: true } },
        unreadable: [],
      },
      geometry: {
        keys: ['0,0 0 0'],
        customKeycodes: [{ name: 'Haptic Reset' }, { name: 'FR', title: 'Factory reset' }],
      },
    },
  );
  const placesIn = (risks: string[]) =>
    risks.map((text) => text.replace(/:.*\(/, ' ').replace(/\).?[^)]*$/, ''));

  test('are pointed out wherever they are, also in a file saved from the link', () => {
    const opened = open(link);
    expect(placesIn(risksIn(opened))).toEqual([
      'Layer 0, key 0,1 QK_REBOOT',
      'Layer 1, key 0,0 (Esc) QK_BOOT',
      'Layer 1, key 0,2 Factory reset',
      'Layer 0, encoder 0, clockwise QK_CLEAR_EEPROM',
      'Tap dance 1 QK_BOOT',
      'Combo 0 QK_CLEAR_EEPROM',
      'Key override 0 QK_MAKE',
      'Alternate repeat key 0 QK_BOOT',
      'Tap QK_BOOT',
    ]);
    const saved = printLayoutFile(forVia(toSavedAgain(opened).file).file);
    expect(risksIn(open(saved))).toEqual(risksIn(opened));
  });

  test('are in the preview for firmware with other numbers', async () => {
    const pad = driver(await connect({ protocol: 9 }));
    const layers = [layerOf('KC_A', 'QK_BOOT', 'EE_CLR')];
    expect(placesIn(risksIn(await pad.preview(asFile(padLink({ layers })))))).toEqual([
      'Layer 0, key 0,1 QK_BOOT',
      'Layer 0, key 0,2 QK_CLEAR_EEPROM',
    ]);
  });

  test('are counted once there are many', () => {
    const risks = risksIn(open(padLink({ layers: Array(5).fill(Array(6).fill('QK_BOOT')) })));
    expect(risks.slice(20)).toEqual(['More keys that reset or reflash the keyboard: 10.']);
  });
});

test.each([
  [' Keys.Example.org/ ', 'https://keys.example.org'],
  ['HTTP://keys.example.org:8080', 'http://keys.example.org:8080'],
  [padLink(), 'https://keys.example.org'],
  ['localhost:6161', 'http://localhost:6161'],
])('site %# is read as an origin', (typed, origin) => {
  expect(parseSite(typed)).toBe(origin);
});

test.each([
  'keys',
  '12',
  'a b.org',
  'javascript:alert(1)',
  'ftp://a.org',
  'https://me:pw@a.org',
  'a.org/keys',
  'a.org?x',
  '*.a.org',
])('%s is no site', (typed) => expect(() => parseSite(typed)).toThrow('not the address of a site'));

test("a moved link's keys that reflash are pointed out where they land", async () => {
  const pad = driver(await connect());
  const keys = [...Array(6).keys()].map((at) => `0,${at} ${at % 3} ${Math.floor(at / 3)}`);
  const { fileName, text } = asFile(
    padLink(
      {
        name: 'Strip',
        vendorProductId: 7,
        layers: [['KC_A', 'KC_B', 'KC_C', 'KC_D', 'QK_BOOT', 'KC_F']],
      },
      { matrix: { rows: 1, cols: 6 }, geometry: { keys } },
    ),
  );
  const preview = await pad.client.call('layout.preview', {
    keyboard: pad.id,
    fileName,
    text,
    move: true,
  });
  expect(risksIn(preview)).toEqual([expect.stringMatching(/^Layer 0, key 1,1: .*QK_BOOT/)]);
});
