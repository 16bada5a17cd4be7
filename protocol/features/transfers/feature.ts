import * as z from 'zod/mini';
import { command, index, keyboardId } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { formatUsbIds } from '../../usb-id';
import { checkedContent } from './check';
import { deliver, sendPendingCancel } from './deliver';
import { jobsOf } from './jobs';
import { assertSize, BOOT_TARGET, TRANSFER_KINDS, usesSerial } from './kinds';
import { allPorts, bootPorts, keyboardPort, portsOfDevice } from './ports';
import { receivingKeyboard } from './receiver';
import { appendUpload, beginUpload, takeUpload } from './uploads';

export const transfers = {
  open: sendPendingCancel,

  async stop(hub) {
    await Promise.all([...jobsOf(hub).running.values()].map(({ done }) => done));
  },

  async close({ hub, state }) {
    const running = jobsOf(hub).running.get(state.id);
    // A flash is not awaited: it needs the keyboard's lock, which the caller holds.
    if (running && running.kind !== 'firmware') await running.done;
  },

  commands: {
    'transfers.ports': command({
      summary: "Lists the serial ports that may be a keyboard's, or the boot devices, or all.",
      access: 'write',
      input: { keyboard: z.optional(keyboardId), all: z.optional(z.boolean()) },
      async run({ keyboard, all }, hub) {
        const { ports, isCertain } =
          keyboard !== undefined
            ? await portsOfDevice(hub, hub.devices.get(keyboard))
            : all
              ? { ports: await allPorts(hub), isCertain: false }
              : await bootPorts(hub);
        return {
          ports: ports.map(({ id, info }) => ({ id, name: info.name, usbIds: formatUsbIds(info) })),
          isCertain,
        };
      },
    }),

    'transfers.begin': command({
      summary: "Makes room for a file, in place of this client's earlier upload.",
      access: 'write',
      input: { keyboard: z.optional(keyboardId), kind: z.enum(TRANSFER_KINDS), sizeBytes: index },
      async run({ keyboard, kind, sizeBytes }, hub, caller) {
        if (keyboard === undefined) jobsOf(hub).assertIdle(BOOT_TARGET);
        else receivingKeyboard(hub, keyboard, kind);
        assertSize(kind, sizeBytes);
        return { upload: beginUpload(caller, kind, sizeBytes) };
      },
    }),

    'transfers.append': command({
      summary: 'Adds the next part of the file to an upload.',
      access: 'write',
      input: { upload: index, base64: z.string() },
      run: async ({ upload, base64 }, _, caller) => appendUpload(caller, upload, base64),
    }),

    'transfers.start': command({
      summary: 'Checks an uploaded .tabml or screen file, and starts the job that sends it.',
      access: 'write',
      input: {
        keyboard: keyboardId,
        kind: z.enum(['lights', 'screen']),
        upload: index,
        fileName: z.string().check(z.maxLength(1000)),
        port: z.optional(index),
      },
      async run({ kind, ...input }, hub, caller) {
        const bytes = takeUpload(caller, input.upload, kind);
        const keyboard = receivingKeyboard(hub, input.keyboard, kind);
        const { config } = keyboard.state;
        const content = checkedContent(kind, input.fileName, bytes, config);
        const port = usesSerial(config, kind)
          ? await keyboardPort(keyboard, input.port)
          : undefined;
        return jobsOf(hub).start(keyboard.state, kind, port, (job) =>
          deliver(keyboard, port, content, job),
        );
      },
    }),

    'transfers.cancel': command({
      summary: 'Cancels the transfer to a keyboard or to "boot", and waits for its end.',
      access: 'write',
      input: { target: keyboardId },
      run: ({ target }, hub) => jobsOf(hub).cancel(target),
    }),

    'transfers.dismiss': command({
      summary: 'Forgets a transfer that has ended, so that its target is waiting again.',
      access: 'write',
      input: { target: keyboardId },
      run: async ({ target }, hub) => jobsOf(hub).dismiss(target),
    }),
  },
} satisfies Feature;
