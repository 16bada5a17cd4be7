import * as z from 'zod/mini';
import { DEFINITION_ORIGINS } from '../../contract/state';
import { readDefinition } from '../../definitions/check';
import type { DefinitionVersion } from '../../definitions/types';
import { command, index, keyboardId } from '../../hub/command';
import type { Device, Feature, HubContext } from '../../hub/context';
import { findDraft, listDrafts, removeDraft, saveDraft } from '../../hub/drafts';
import { type DefinitionSource, isPublished, sourcesFor } from '../../hub/library';
import { KeywrightError, type Problem, toProblem } from '../../problem';
import { formatUsbIds, fromVendorProductId, toVendorProductId } from '../../usb-id';
import { checkImport } from './import';
import { draftProblems } from './problems';
import { startTrial, updateTrial } from './trial';

const MAX_FILES = 1000;

const version = z.enum(['v2', 'v3']);
const file = { fileName: z.string().check(z.maxLength(1000)), text: z.string() };

export interface Candidate extends DefinitionSource {
  readonly name: string;
  readonly fileName?: string;
  readonly maker?: string;
}

async function reconnect(devices: readonly Device[]): Promise<void> {
  await Promise.all(devices.map((device) => device.restart()));
}

const withIds = (hub: HubContext, vendorProductId: number): Device[] =>
  hub.devices.all().filter(({ info }) => toVendorProductId(info) === vendorProductId);

/** Tells clients, and the keyboards that may use it, that a draft was stored or deleted. */
async function announce(hub: HubContext, version: DefinitionVersion, id: number): Promise<void> {
  hub.state.change({ path: ['draftsRevision'], value: (hub.state.value.draftsRevision ?? 0) + 1 });
  await reconnect(withIds(hub, id));
  await updateTrial(hub, version, id);
}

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
        if (vendorProductId !== definition.vendorProductId && !anyway) {
          throw draftProblems.error('other-ids', {
            file: fileName,
            definitionName: definition.name,
            definitionIds: formatUsbIds(fromVendorProductId(definition.vendorProductId)),
            ids: formatUsbIds(fromVendorProductId(vendorProductId)),
          });
        }
        const draft = { fileName, version, definition: { ...definition, vendorProductId } };
        await saveDraft(hub.store, { ...draft, warnings });
        if (device) await hub.library.remember(device, { origin: 'draft', version });
        await announce(hub, version, vendorProductId);
        return { version, name: definition.name, vendorProductId, warnings };
      },
    }),

    'definitions.importDrafts': command({
      summary: 'Stores all of the files as drafts, or none. With `version`, each must be of that.',
      access: 'write',
      input: {
        files: z.array(z.strictObject(file)).check(z.maxLength(MAX_FILES)),
        version: z.optional(version),
      },
      async run({ files, version }, hub) {
        const { drafts, errors } = checkImport(files, version);
        if (errors[0]) throw new KeywrightError(errors[0]);
        await saveDraft(hub.store, ...drafts);
        await Promise.all(
          drafts.map((draft) => announce(hub, draft.version, draft.definition.vendorProductId)),
        );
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
      input: { version, vendorProductId: index },
      async run({ version, vendorProductId }, hub) {
        const draft = await findDraft(hub.store, version, vendorProductId);
        if (draft) return { keyboard: await startTrial(hub, draft) };
        const name = formatUsbIds(fromVendorProductId(vendorProductId));
        throw draftProblems.error('no-such-definition', { version, name });
      },
    }),

    'definitions.removeDraft': command({
      summary: 'Deletes a draft.',
      access: 'write',
      input: { version, vendorProductId: index },
      async run({ version, vendorProductId }, hub) {
        await removeDraft(hub.store, version, vendorProductId);
        await announce(hub, version, vendorProductId);
      },
    }),

    'definitions.candidates': command({
      summary: "Lists the definitions that there are for a keyboard's USB ids.",
      access: 'read',
      input: { keyboard: keyboardId },
      async run({ keyboard }, hub) {
        const device = hub.devices.get(keyboard);
        const candidates: Candidate[] = [];
        let problem: Problem | undefined;
        for (const source of sourcesFor('v3')) {
          try {
            const found = await hub.library.lookUp(device, source);
            if (!found) continue;
            const { definition, fileName, maker } = found;
            candidates.push({ ...source, name: definition.name, fileName, maker });
          } catch (error) {
            problem ??= toProblem(error);
          }
        }
        return { candidates, problem };
      },
    }),

    'definitions.choose': command({
      summary: 'Uses one of the candidates for a keyboard, and remembers that.',
      access: 'write',
      input: { keyboard: keyboardId, origin: z.enum(DEFINITION_ORIGINS), version },
      async run({ keyboard, ...source }, hub) {
        const device = hub.devices.get(keyboard);
        if (!(await hub.library.lookUp(device, source))) {
          const params = { version: source.version, name: device.identity.name };
          throw draftProblems.error('no-such-definition', params);
        }
        await hub.library.remember(device, source);
        await reconnect(withIds(hub, toVendorProductId(device.info)));
      },
    }),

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
