import { beforeEach, describe, expect, test, vi } from 'vitest';
import type { VirtualKeyboardOptions } from '../../protocol/virtual/keyboard';
import { ODD_ANSWERS, type OddAnswer, type Quirks } from '../../protocol/virtual/quirks';
import { settle, useFakeClock } from '../support/hub';
import { filledPad, litPad, storedOn } from '../support/odd-firmware';
import { openPad } from '../support/visits';

beforeEach(useFakeClock);

type Stored = ReturnType<typeof storedOn>;
type Part = keyof Stored;

/** What a firmware cannot do, with no other way to do it. */
interface Gap {
  readonly unread?: Part;
  readonly unwritten?: Part;
}

/** Every request of the contract. Resets and the switch matrix are in `lacks.test.ts`. */
const REQUESTS: [string, Gap][] = [
  ['fe', {}],
  ['11', {}],
  ['02 04', {}],
  ['02 06', {}],
  ['04', {}],
  ['05', {}],
  ['12', {}],
  ['13', {}],
  ['14', { unread: 'encoders' }],
  ['15', { unwritten: 'encoders' }],
  ['02 02', { unread: 'layoutOptions' }],
  ['03 02', { unwritten: 'layoutOptions' }],
  ['0c', { unread: 'macros' }],
  ['0d', { unread: 'macros' }],
  ['0e', { unread: 'macros' }],
  ['0f', { unwritten: 'macros' }],
  ['08', { unread: 'settings' }],
  ['07', { unwritten: 'settings' }],
  ['09', { unwritten: 'settings' }],
];

const files = new Map<number | undefined, { fileName: string; text: string }>();

/** A file that differs in every part, saved from a textbook keyboard. */
async function secondFile(options: Partial<VirtualKeyboardOptions>) {
  const saved = files.get(options.protocol);
  if (saved) return saved;
  const pad = await openPad({ keyboard: filledPad('second', { protocol: options.protocol }) });
  const file = await settle(pad.save());
  files.set(options.protocol, file);
  return file;
}

/** Remap, whole load, save, macros and restore, all on one connection. */
async function runContract(
  options: Partial<VirtualKeyboardOptions>,
  gap: Gap,
  isSaveEchoed = false,
) {
  const file = { ...(await secondFile(options)) };
  const keyboard = filledPad('first', options);
  const { vendorProductId } = keyboard.board.definition.definition;
  file.text = JSON.stringify({ ...JSON.parse(file.text), vendorProductId });
  const first = storedOn(keyboard);
  const off = gap.unread ?? gap.unwritten;
  const startedMs = Date.now();
  const pad = await openPad({ keyboard });
  const opened = vi.spyOn(pad.adapter, 'open');
  const { latestId } = pad.state().history!;

  await settle(pad.setKey(0, 1, 'KC_Z'));
  expect(keyboard.keycodeAt(0, 0, 1)).toBe(0x1d);

  const { notes } = await settle(pad.load(file));
  const second = storedOn(filledPad('second', { protocol: options.protocol }));
  expect(storedOn(keyboard)).toEqual({ ...second, ...(off && { [off]: first[off] }) });
  // Nothing but a restart shows that a save was echoed and not done.
  if (off && !isSaveEchoed) expect(notes).not.toEqual([]);

  const saved = await settle(pad.save());
  const { layers, keywright } = JSON.parse(saved.text);
  expect(layers).toEqual(JSON.parse(file.text).layers);
  if (gap.unread) {
    expect(keywright.omitted).toContain(gap.unread);
    expect(saved.warnings.map(({ code }) => code)).toContain(`skipped-${gap.unread}`);
  }

  const macro = settle(pad.setMacro(1, 'a'));
  if (off === 'macros')
    await expect(macro).rejects.toMatchObject({ code: expect.stringMatching(/^lacks-macro/) });
  else await macro;
  expect(keyboard.playMacro(1)).toBe(off === 'macros' ? '' : '+04 -04');

  await settle(pad.restore(latestId!));
  expect(storedOn(keyboard)).toEqual(first);
  expect(pad.state().history).toMatchObject({ looksWiped: false });
  expect(pad.state().history?.recovery ?? pad.state().history?.interruptedLoad).toBeUndefined();
  expect(pad.state().notices.filter(({ code }) => code.startsWith('macro-save'))).toEqual([]);
  expect(opened).not.toHaveBeenCalled();
  expect(pad.errors().filter((code) => !/^(value-not-taken|menu-not-saved)$/.test(code))).toEqual(
    [],
  );
  return Date.now() - startedMs;
}

/** These are read back, so they count though they are never answered. */
const CHECKED_WRITES = ['15', '03 02', '0f'];

function gapOf(request: string, answer: OddAnswer, gap: Gap): Gap {
  if (answer === 'twice') return {};
  return answer === 'unanswered' && CHECKED_WRITES.includes(request) ? {} : gap;
}

describe.each(ODD_ANSWERS)('a request that is %s', (answer) => {
  // A value that is set and never answered is reported as not taken, whatever became of it.
  const requests = REQUESTS.filter(([id]) => answer !== 'unanswered' || !['07', '09'].includes(id));
  test.each(requests)('%s', async (request, gap) => {
    const protocol = { fe: 9, '02 06': 13 }[request];
    const options = { protocol, quirks: { requests: { [request]: answer } } };
    const isSaveEchoed = request === '09' && answer === 'echoed';
    const waitedMs = await runContract(options, gapOf(request, answer, gap), isSaveEchoed);
    expect(waitedMs).toBeLessThan(5000);
  });
});

const evision = (...ids: string[]): Quirks => ({
  requests: Object.fromEntries([...ids, 'fe'].map((id) => [id, 'evision'])),
});

test.each<[string, Partial<VirtualKeyboardOptions>, Gap]>([
  ['an Epomaker EK21', { protocol: 9, quirks: evision('13') }, {}],
  ['a Cidoo V65', { protocol: 11, quirks: evision('04', '13', '14') }, { unread: 'encoders' }],
  ['a Rainy 75', { quirks: { requests: { '02': 'matrix' } } }, { unread: 'layoutOptions' }],
  [
    'a keyboard with buffers alone',
    { quirks: { requests: { '04': 'echoed', '05': 'echoed' } } },
    {},
  ],
  [
    'a keyboard that answers all twice',
    {
      replyMs: 3,
      quirks: {
        requests: Object.fromEntries(
          ['01', ...REQUESTS.map(([id]) => id)].map((id) => [id, 'twice']),
        ),
      },
    },
    {},
  ],
  [
    'a Keychron that talks all the time',
    {
      definition: litPad({ vendorId: '0x3434' }),
      quirks: { oneValuePerSave: true, unasked: ['a3 02', 'a3', 'a7 11', 'e1 01'] },
    },
    {},
  ],
])('%s', async (_, options, gap) => {
  await runContract(options, gap);
});
