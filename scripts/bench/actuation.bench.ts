import { createDemo } from '../../protocol/virtual/demos';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { startRig } from '../../tests/support/hub-rig';
import type { Row } from './row';

async function plainRows(): Promise<Row[]> {
  const rig = await startRig({ keyboard: createDemo('analog') });
  const { client, hub, keyboard, id } = rig;
  const count = (...subs: number[]): number =>
    keyboard.requests.filter(([first, sub = 0]) => first === 0xd0 && subs.includes(sub)).length;
  try {
    await rig.loaded();
    const reads = count(170, 194);
    const keys = [1, 2, 3, 4].map((col) => ({ row: 1, col }));
    await client.call('actuation.setAp', { keyboard: id, keys: keys.slice(1), ap: 1 });
    keyboard.clearRequests();
    await client.call('actuation.setAp', { keyboard: id, keys, ap: 1 });
    return [
      { name: 'Read AP and RT of 70 keys', value: reads, unit: 'reports', target: 36, least: 36 },
      {
        name: 'Set 4 keys, of which 1 differs',
        value: count(171),
        unit: 'writes',
        target: 1,
        least: 1,
      },
    ];
  } finally {
    await hub.stop();
  }
}

const ANALOG = 0xa9;
const [READ, SET_TRAVELS, SET_KIND, SAVE] = [0x12, 0x14, 0x15, 0x1f];

const analogRequests = ({ requests }: VirtualKeyboard, sub?: number): Uint8Array[] =>
  requests.filter((bytes) => bytes[0] === ANALOG && (sub === undefined || bytes[1] === sub));

/** The demo has a Q1 HE's matrix, and so its profiles. */
async function profileRows(dksCount: number): Promise<Row[]> {
  const keyboard = createDemo('keychron');
  for (let slot = 0; slot < dksCount; slot++) {
    const request = new Uint8Array(32);
    request.set([ANALOG, SET_KIND, 0, 1, slot % 2, slot >> 1, slot, 10, 8, 30, 28]);
    keyboard.answer(request);
  }
  keyboard.clearRequests();
  const rig = await startRig({ keyboard });
  const { client, hub, id } = rig;
  let editable: number | undefined;
  let ready: { all: number; analog: number; ofOthers: number } | undefined;
  // The hub's own state is watched, since more reports go out while the news reaches a client.
  hub.state.subscribe(() => {
    const state = hub.state.value.keyboards[id];
    if (state?.status !== 'ready') return;
    editable ??= keyboard.requests.length;
    if (state.actuation?.status !== 'ready') return;
    ready ??= {
      all: keyboard.requests.length,
      analog: analogRequests(keyboard).length,
      ofOthers: analogRequests(keyboard, READ).filter(([, , profile]) => profile !== 0).length,
    };
  });
  try {
    await rig.loaded();
    const row = (name: string, value = NaN, target: number, unit = 'reports'): Row => ({
      ...{ name: `Q1 HE: ${name}`, value, unit, target },
    });
    if (dksCount > 0)
      return [row('the active profile, with all DKS slots used', ready?.analog, 40)];
    const keys = [
      [2, 2],
      [3, 1],
      [3, 2],
      [3, 3],
    ].map(([row = 0, col = 0]) => ({ row, col }));
    keyboard.clearRequests();
    await client.call('actuation.setAp', { keyboard: id, keys, ap: 1.2 });
    const [writes, saves] = [SET_TRAVELS, SAVE].map((sub) => analogRequests(keyboard, sub).length);
    return [
      row('connecting, until keys can be edited', editable, 15),
      row('connecting, until the Actuation pane is ready', ready?.all, 40),
      row('the other two profiles, before that', ready?.ofOthers, 0),
      { ...row('set WASD', writes, 1, 'writes'), least: 1 },
      { ...row('save WASD', saves, 1, 'saves'), least: 1 },
    ];
  } finally {
    await hub.stop();
  }
}

export const measure = async (): Promise<Row[]> => [
  ...(await plainRows()),
  ...(await profileRows(0)),
  ...(await profileRows(20)),
];
