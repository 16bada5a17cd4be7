import * as z from 'zod/mini';
import { command, index, keyboardCommand, keyboardId } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { detailOf, toProblem } from '../../problem';
import { assertSafeToErase, force, snapshotBeforeErasing } from '../backups';
import { type Job, jobsOf } from '../transfers/jobs';
import { assertSize, BOOT_TARGET, takes } from '../transfers/kinds';
import { bootLoaderFor, bootPort, keyboardPort, type Port, routeTo } from '../transfers/ports';
import { receivingKeyboard, transfersOf } from '../transfers/receiver';
import { takeUpload } from '../transfers/uploads';
import { expectBootMode, forgetBootMode } from './boot-mode';
import { assertBootFamily, assertFamily, rememberModel } from './families';
import { firmwareProblems } from './problems';
import { readUf2 } from './uf2';
import { formatVersion } from './versions';

const flashInput = {
  upload: index,
  port: z.optional(index),
  /**
   * The user has confirmed the flash after an `unknown-family` or `unknown-boot-device` refusal.
   */
  acceptFamily: z.optional(z.boolean()),
};

/** Holds the lock to the end, so that no edit falls between the snapshot and the restart. */
function flash(
  keyboard: Keyboard,
  port: Port,
  bytes: Uint8Array,
  job: Job,
  isForced?: boolean,
): Promise<boolean> {
  return keyboard.exclusive(async () => {
    job.note({ totalBytes: bytes.length });
    job.note({ snapshotId: (await snapshotBeforeErasing(keyboard, 'flash', isForced))?.id });
    return transfersOf(keyboard, 'firmware')
      .flash(bytes, job, routeTo(keyboard.hub, port))
      .finally(() => expectBootMode(keyboard));
  });
}

async function readBundled({ hub, state }: Keyboard): Promise<Uint8Array> {
  const { simulated } = hub.devices.get(state.id).info;
  let bytes;
  try {
    bytes = await (simulated?.bundledFirmware?.() ?? hub.readFirmware?.(state));
  } catch (error) {
    const detail = detailOf(error);
    throw firmwareProblems.error('bundled-firmware-failed', { detail }, error);
  }
  if (!bytes) throw firmwareProblems.error('no-bundled-firmware', { name: state.name });
  assertSize('firmware', bytes.length);
  return bytes;
}

export const firmware = {
  async load(keyboard) {
    forgetBootMode(keyboard);
    const mayFlash = keyboard.hub.state.value.allows.includes('destructive');
    if (!mayFlash || !takes(keyboard.state.config, 'firmware')) return;
    await rememberModel(keyboard).catch((error: unknown) => keyboard.logError(toProblem(error)));
  },

  commands: {
    'firmware.parts': keyboardCommand({
      summary: "Reads the versions of a keyboard's parts; none where the firmware lists none.",
      access: 'read',
      input: {},
      async run({ services }) {
        const parts = (await services.transfers?.readPartVersions()) ?? [];
        return parts.map(({ name, version }) => ({ name, version: formatVersion(version) }));
      },
    }),

    'firmware.flash': command({
      summary: 'Checks an uploaded UF2, and starts the job that takes a snapshot and flashes it.',
      access: 'destructive',
      input: { ...flashInput, keyboard: keyboardId, force },
      async run(input, hub, caller) {
        const bytes = takeUpload(caller, input.upload, 'firmware');
        const keyboard = receivingKeyboard(hub, input.keyboard, 'firmware');
        assertFamily(readUf2(bytes), keyboard, input.acceptFamily);
        await assertSafeToErase(keyboard, input.force);
        const port = await keyboardPort(keyboard, input.port);
        return jobsOf(hub).start(keyboard.state, 'firmware', port, (job) =>
          flash(keyboard, port, bytes, job, input.force),
        );
      },
    }),

    'firmware.update': command({
      summary: "Starts the job that fetches and flashes the file named by the keyboard's config.",
      access: 'destructive',
      input: { keyboard: keyboardId, port: z.optional(index), force },
      async run(input, hub) {
        const keyboard = receivingKeyboard(hub, input.keyboard, 'firmware');
        const { name, config } = keyboard.state;
        if (!config?.firmwareFile) throw firmwareProblems.error('no-bundled-firmware', { name });
        await assertSafeToErase(keyboard, input.force);
        const port = await keyboardPort(keyboard, input.port);
        return jobsOf(hub).start(keyboard.state, 'firmware', port, async (job) => {
          const bytes = await readBundled(keyboard);
          // The config names this file itself, so the user is not asked about its family.
          assertFamily(readUf2(bytes), keyboard, true);
          return flash(keyboard, port, bytes, job, input.force);
        });
      },
    }),

    'firmware.flashBoot': command({
      summary: 'Checks an uploaded UF2, and starts flashing the boot device or a chosen port.',
      access: 'destructive',
      input: flashInput,
      async run(input, hub, caller) {
        const bytes = takeUpload(caller, input.upload, 'firmware');
        const uf2 = readUf2(bytes);
        const port = await bootPort(hub, input.port);
        await assertBootFamily(hub, uf2, port.info, input.acceptFamily);
        const loader = bootLoaderFor(hub, port);
        const target = { id: BOOT_TARGET, name: port.info.name };
        return jobsOf(hub).start(target, 'firmware', port, (job) => {
          job.note({ totalBytes: bytes.length });
          return loader.flash(bytes, job, routeTo(hub, port));
        });
      },
    }),
  },
} satisfies Feature;
