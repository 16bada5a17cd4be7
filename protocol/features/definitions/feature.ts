import * as z from 'zod/mini';
import { NO_USB_IDS, readDefinition } from '../../definitions/check';
import { command, index, keyboardId } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { findDraft, listDrafts, placeOf, removeDraft } from '../../hub/drafts';
import { isPublished } from '../../hub/library';
import { KeywrightError } from '../../problem';
import { hasName } from '../../product-name';
import { formatUsbIds, fromVendorProductId, toVendorProductId } from '../../usb-id';
import { announce, reconnect } from './announce';
import { assertSameMatrix, choosingCommands, shortText, slot, version } from './choosing';
import { checkImport } from './import';
import { draftProblems } from './problems';
import { storeDraft, storeDrafts } from './store-drafts';
import { startTrial } from './trial';

const MAX_FILES = 1000;

const file = { fileName: shortText, text: z.string() };
const place = { version, vendorProductId: index, slot };

export const definitions = {
  commands: {
    'definitions.addDraft': command({
      summary:
        "Stores a definition file as a draft. With `keyboard` it becomes that keyboard's choice, and `anyway` takes a file with other USB ids.",
      access: 'write',
      input: { ...file, keyboard: z.optional(keyboardId), anyway: z.optional(z.boolean()) },
      async run({ fileName, text, keyboard, anyway }, hub) {
        const { version, definition, warnings } = readDefinition(fileName, text);
        const device = keyboard === undefined ? undefined : hub.devices.get(keyboard);
        const vendorProductId = device
          ? toVendorProductId(device.info)
          : definition.vendorProductId;
        const own = device && hub.library.lastLookup(device).own;
        if (own) assertSameMatrix(definition, own.definition);
        // Vial never looks at the ids in its files, so they are often missing or another keyboard's.
        const isForAnyIds = definition.vial && (own ?? definition.vendorProductId === NO_USB_IDS);
        if (vendorProductId !== definition.vendorProductId && !anyway && !isForAnyIds) {
          throw draftProblems.error('other-ids', {
            file: fileName,
            definitionName: definition.name,
            definitionIds: formatUsbIds(fromVendorProductId(definition.vendorProductId)),
            ids: formatUsbIds(fromVendorProductId(vendorProductId)),
          });
        }
        const { draft, replacement, caveat } = await storeDraft(hub.store, {
          fileName,
          version,
          definition: { ...definition, vendorProductId },
          warnings,
          productName: device && hasName(device.info) ? device.info.productName : undefined,
          model: own?.model,
        });
        if (own) await hub.library.rememberForModel(own, { origin: 'draft', ...draft });
        else if (device) {
          await hub.library.remember(device, { origin: 'draft', version, slot: draft.slot });
        }
        await announce(hub, placeOf(draft));
        const news = { replacement, caveat: device ? undefined : caveat };
        return { version, name: definition.name, vendorProductId, warnings, ...news };
      },
    }),

    'definitions.importDrafts': command({
      summary: 'Stores all of the files as drafts, or none. With `version`, each must be of that.',
      access: 'write',
      input: {
        files: z
          .array(z.strictObject({ ...file, productName: z.optional(shortText) }))
          .check(z.maxLength(MAX_FILES)),
        version: z.optional(version),
      },
      async run({ files, version }, hub) {
        const { drafts, errors } = checkImport(files, version);
        if (errors[0]) throw new KeywrightError(errors[0]);
        const stored = await storeDrafts(hub.store, drafts);
        await Promise.all(stored.map(({ draft }) => announce(hub, placeOf(draft))));
        return stored.map(({ draft, ...news }) => ({ ...placeOf(draft), ...news }));
      },
    }),

    'definitions.listDrafts': command({
      summary: 'Lists the drafts.',
      access: 'read',
      input: {},
      run: (_, hub) => listDrafts(hub.store),
    }),

    'definitions.tryDraft': command({
      summary: 'Plugs in a virtual keyboard made from a draft, and returns its id.',
      access: 'read',
      input: place,
      async run(place, hub) {
        const draft = await findDraft(hub.store, place);
        if (draft) return { keyboard: await startTrial(hub, draft) };
        const name = formatUsbIds(fromVendorProductId(place.vendorProductId));
        throw draftProblems.error('no-such-definition', { version: place.version, name });
      },
    }),

    'definitions.removeDraft': command({
      summary: 'Deletes a draft. Where the ids have several, `slot` says which.',
      access: 'write',
      input: place,
      async run(place, hub) {
        await announce(hub, (await removeDraft(hub.store, place)) ?? place);
      },
    }),

    ...choosingCommands,

    'definitions.refresh': command({
      summary: 'Makes the keyboards that use a published definition, or have none, look again.',
      access: 'read',
      input: {},
      run: (_, hub) =>
        reconnect(
          hub.devices.all().filter(({ identity }) => {
            const state = hub.state.value.keyboards[identity.id];
            return state?.status !== 'ready' || isPublished(state.definition);
          }),
        ),
    }),
  },
} satisfies Feature;
