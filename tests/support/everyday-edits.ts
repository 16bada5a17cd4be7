// Free of vitest, so that a benchmark can import it.
import { EDITING_PAUSE_MS } from '../../protocol/features/backups/history/recorder';
import { driver } from './backups';
import { type RigOptions, startRig } from './hub-rig';

/** How many reports, reads included, each everyday edit takes on this keyboard. */
export async function countEditReports(
  options: RigOptions,
  wait: (ms: number) => Promise<unknown>,
) {
  const pad = driver(await startRig(options));
  const { client, hub, id: keyboard } = pad;
  const { requests } = pad.keyboard;
  async function count(work: () => Promise<unknown>): Promise<number> {
    pad.keyboard.clearRequests();
    await work();
    return requests.length;
  }

  /** An edit comes at every step of connecting. This is the most that one of them waited for. */
  async function longestWait(): Promise<number> {
    let longest = 0;
    for (let step = 0, isEarly = true; isEarly; step++) {
      await pad.unplug();
      pad.keyboard.clearRequests();
      const receive = pad.keyboard.receive.bind(pad.keyboard);
      let edit: Promise<number> | undefined;
      let readyAt: number | undefined;
      pad.keyboard.receive = (report) => {
        receive(report);
        if (edit || hub.state.value.keyboards[keyboard]?.status !== 'ready') return;
        if (requests.length - (readyAt ??= requests.length) < step) return;
        const sentAt = requests.length;
        const isEdit = ([id]: Uint8Array, at: number) => at >= sentAt && id === 0x05;
        edit = pad.setKey(0, 0, 'KC_A').then(() => requests.findIndex(isEdit) - sentAt);
      };
      pad.adapter.plug(pad.keyboard);
      await pad.loaded();
      pad.keyboard.receive = receive;
      isEarly = edit !== undefined;
      longest = Math.max(longest, (await edit) ?? 0);
    }
    return longest;
  }

  try {
    await pad.loaded();
    const wholeRead = await count(() => pad.save());
    const file = JSON.parse((await pad.save()).text);
    file.layers[0] = file.layers[0].map((_: string, at: number) => (at % 2 ? 'KC_B' : 'KC_C'));
    file.encoders[0][0] = ['KC_VOLD', 'KC_VOLU'];
    await pad.load({ fileName: 'full.json', text: JSON.stringify(file) });
    file.layers[2][1] = 'KC_D';
    const oneChange = { fileName: 'one.json', text: JSON.stringify(file) };
    const [first, second] = [0, 1].map((col) => ({ row: 0, col }));
    return {
      wholeRead,
      previewAndLoad: await count(() => pad.preview(oneChange).then(() => pad.load(oneChange))),
      undoLoad: await count(() => client.call('edits.undo', { keyboard })),
      swap: await count(() =>
        client.call('keymap.swap', { keyboard, layer: 0, first: first!, second: second! }),
      ),
      copyAndPaste: await count(async () => {
        await client.call('layers.copy', { keyboard, layer: 0 });
        await client.call('layers.paste', { keyboard, layer: 1 });
      }),
      // What an edit could have waited behind: the end of a run of edits, or a connection's reading.
      behindSnapshot: Math.max(
        await count(() => wait(EDITING_PAUSE_MS + 500)),
        await longestWait(),
      ),
    };
  } finally {
    await hub.stop();
  }
}
