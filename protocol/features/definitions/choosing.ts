import * as z from 'zod/mini';
import { DEFINITION_ORIGINS, type KeyboardState } from '../../contract/state';
import { readDefinition } from '../../definitions/check';
import { definitionFromQmk } from '../../definitions/from-qmk';
import type { Definition } from '../../definitions/types';
import { layoutOf, qmkFolder, type QmkKeyboard } from '../../formats/qmk/data';
import { command, keyboardId } from '../../hub/command';
import type { Device, HubContext } from '../../hub/context';
import {
  chooserOf,
  choosing,
  findChoice,
  type QmkChoice,
  undoingChoices,
} from '../../hub/definition-choices';
import { chooserFor } from '../../hub/library';
import { hasSameMatrix } from '../../hub/own-definition';
import { Mutex } from '../../mutex';
import { oncePer } from '../../once-per';
import { KeywrightError } from '../../problem';
import { formatUsbIds, toVendorProductId } from '../../usb-id';
import { reconnect, withIds } from './announce';
import { draftProblems, searchProblems } from './problems';
import { candidateOf, search } from './search';
import type { Wanted } from './zip';

export const version = z.enum(['v2', 'v3']);
export const slot = z.optional(z.string().check(z.regex(/^[0-9a-f]{8}$/)));
export const shortText = z.string().check(z.maxLength(1000));
const source = { origin: z.enum([...DEFINITION_ORIGINS, 'keyboard']), version, slot };

/** A choice that is taken back must not take a later one with it. */
const choicesLock = oncePer<HubContext, Mutex>(() => new Mutex());

function noSuchDefinition(device: Device, version: string): KeywrightError {
  return draftProblems.error('no-such-definition', { version, name: device.identity.name });
}

/** `own` is the definition that the keyboard carries. */
export function assertSameMatrix(other: Definition, own: Definition): void {
  if (hasSameMatrix(other, own)) return;
  const { rows: ownRows, cols: ownCols } = own.matrix;
  const params = { definitionName: other.name, ...other.matrix, ownRows, ownCols };
  throw draftProblems.error('other-matrix', params);
}

async function qmkKeyboardFor(
  { library }: HubContext,
  { info }: Device,
  folder: string,
): Promise<{ keyboard: QmkKeyboard; areIdsShared: boolean }> {
  if (!(await library.hosts.asked()).qmk) throw searchProblems.error('qmk-not-asked');
  const folders = await library.hosts.qmk.foldersWithIds(toVendorProductId(info));
  if (!folders.includes(folder)) {
    throw draftProblems.error('not-in-qmk', { folder, ids: formatUsbIds(info) });
  }
  const keyboard = await library.hosts.qmk.keyboard(folder);
  if (keyboard) return { keyboard, areIdsShared: folders.length > 1 };
  throw draftProblems.error('qmk-file-missing', { folder });
}

/** The keyboard's state once it has stopped connecting; undefined if it is unplugged first. */
function settled({ state }: HubContext, id: string): Promise<KeyboardState | undefined> {
  return new Promise((resolve) => {
    const unsubscribe = state.subscribe(look);
    function look(): void {
      if (state.value.keyboards[id]?.status === 'connecting') return;
      unsubscribe();
      resolve(state.value.keyboards[id]);
    }
    look();
  });
}

/** Connects with a definition from QMK's data. If the firmware contradicts it, all is as before. */
async function tryQmkChoice(hub: HubContext, device: Device, choice: QmkChoice): Promise<void> {
  device.assertNoJob();
  const undoing = await undoingChoices(hub.store, chooserFor(device));
  await hub.library.remember(device, choice);
  await device.restart();
  const state = await settled(hub, device.identity.id);
  const isRefused = state?.status === 'needs-definition' || state?.status === 'unsupported';
  if (isRefused && state.problem) {
    await hub.store.write(undoing);
    await device.restart();
    throw new KeywrightError(state.problem);
  }
  const others = withIds(hub, toVendorProductId(device.info)).filter((each) => each !== device);
  await reconnect(others.filter(({ info }) => info.productName === device.info.productName));
}

export const choosingCommands = {
  'definitions.candidates': command({
    summary: "Lists the definitions that there are for a keyboard's USB ids.",
    access: 'read',
    input: { keyboard: keyboardId },
    async run({ keyboard }, hub) {
      const device = hub.devices.get(keyboard);
      const { found, problem } = await hub.library.candidates(device);
      const { own } = hub.library.lastLookup(device);
      const carried = own ? [{ ...own, origin: 'keyboard' } as const] : [];
      return { candidates: [...carried, ...found].map(candidateOf), problem };
    },
  }),

  'definitions.preview': command({
    summary: "The keys of one of a keyboard's candidates, to draw it.",
    access: 'read',
    input: { keyboard: keyboardId, ...source },
    async run({ keyboard, origin, ...source }, hub) {
      const device = hub.devices.get(keyboard);
      const found =
        origin === 'keyboard'
          ? hub.library.lastLookup(device).own
          : await hub.library.lookUp(device, { ...source, origin });
      if (!found) throw noSuchDefinition(device, source.version);
      return found.definition.layouts;
    },
  }),

  'definitions.choose': command({
    summary: 'Uses one of the candidates for a keyboard, and remembers that.',
    access: 'write',
    input: { keyboard: keyboardId, ...source },
    run: ({ keyboard, origin, version, slot }, hub) =>
      choicesLock(hub).run(async () => {
        const { library } = hub;
        const device = hub.devices.get(keyboard);
        const { own } = library.lastLookup(device);
        if (origin === 'keyboard') {
          if (!own) throw noSuchDefinition(device, version);
          await library.rememberForModel(own);
        } else {
          const found = await library.lookUp(device, { origin, version, slot });
          if (!found) throw noSuchDefinition(device, version);
          if (own) assertSameMatrix(found.definition, own.definition);
          await (own
            ? library.rememberForModel(own, found)
            : library.remember(device, { origin, version, slot: found.slot }));
        }
        await reconnect(withIds(hub, toVendorProductId(device.info)));
      }),
  }),

  'definitions.wanted': command({
    summary: 'The USB ids, product name and version that a definition needs to fit a keyboard.',
    access: 'read',
    input: { keyboard: keyboardId },
    async run({ keyboard }, hub): Promise<Wanted> {
      const device = hub.devices.get(keyboard);
      const { version } = hub.library.lastLookup(device);
      const { productName } = device.info;
      return { vendorProductId: toVendorProductId(device.info), productName, version };
    },
  }),

  'definitions.search': command({
    summary:
      "Tells where a keyboard's definition was looked for, and what is on offer. `isThorough` reads the names of all of QMK's keyboards with its ids, if need be.",
    access: 'read',
    input: { keyboard: keyboardId, isThorough: z.optional(z.boolean()) },
    run: async ({ keyboard, isThorough = false }, hub) =>
      search(hub, hub.devices.get(keyboard), isThorough),
  }),

  'definitions.qmkKeyboard': command({
    summary: "QMK's data on one of the keyboards that have this keyboard's USB ids.",
    access: 'read',
    input: { keyboard: keyboardId, folder: qmkFolder },
    run: async ({ keyboard, folder }, hub) =>
      (await qmkKeyboardFor(hub, hub.devices.get(keyboard), folder)).keyboard,
  }),

  'definitions.chooseQmk': command({
    summary:
      "Uses a definition made from QMK's data, and keeps it. Without `layout`, it is the one with the most keys.",
    access: 'write',
    input: { keyboard: keyboardId, folder: qmkFolder, layout: z.optional(shortText) },
    async run({ keyboard: id, folder, layout: layoutName }, hub) {
      const device = hub.devices.get(id);
      if (hub.library.lastLookup(device).own) {
        throw draftProblems.error('carries-own', { name: device.identity.name });
      }
      const { keyboard, areIdsShared } = await qmkKeyboardFor(hub, device, folder);
      const layout = layoutOf(keyboard, layoutName);
      const made = definitionFromQmk(keyboard, layout, toVendorProductId(device.info));
      const { productName } = device.info;
      const qmk = { folder, layout: layout.name, productName, areIdsShared };
      await choicesLock(hub).run(() => tryQmkChoice(hub, device, { origin: 'qmk', ...made, qmk }));
      return { name: keyboard.name, layout: layout.name };
    },
  }),

  'definitions.adoptQmkChoice': command({
    summary:
      "Takes over a choice from QMK's data that a page made while it owned the keyboards, unless there is a choice already.",
    access: 'write',
    input: {
      text: z.string(),
      qmk: z.strictObject({
        folder: qmkFolder,
        layout: shortText,
        productName: shortText,
        areIdsShared: z.boolean(),
      }),
    },
    async run({ text, qmk }, hub) {
      const { version, definition } = readDefinition(qmk.folder, text);
      const choice: QmkChoice = { origin: 'qmk', version, definition, qmk };
      if (await findChoice(hub.store, chooserOf(choice))) return;
      await hub.store.write(choosing(chooserOf(choice), choice));
      await reconnect(withIds(hub, definition.vendorProductId));
    },
  }),
};
