import * as z from 'zod/mini';
import { command, keyboardId } from '../../contract/command';
import type { Feature } from '../../contract/feature';
import type { Device } from '../../hub/device';
import type { Services } from '../../hub/services';
import type { VirtualAdapter } from '../../virtual/adapter';
import { type DemoId, DEMOS } from '../../virtual/demos/list';
import type { VirtualKeyboard } from '../../virtual/keyboard';
import { demoProblems } from './problems';

interface RunningDemo {
  readonly keyboard: VirtualKeyboard;
  readonly adapter: VirtualAdapter;
}

/** A demo keeps its keys while it is unplugged, for as long as its hub lives. */
const running = new WeakMap<Services, Map<DemoId, Promise<RunningDemo>>>();

async function create(hub: Services, id: DemoId): Promise<RunningDemo> {
  const [{ createDemo }, { VirtualAdapter }] = await Promise.all([
    import('../../virtual/demos'),
    import('../../virtual/adapter'),
  ]);
  const adapter = new VirtualAdapter();
  await hub.devices.addAdapter(adapter);
  return { keyboard: createDemo(id), adapter };
}

const deviceOf = (hub: Services, { adapter }: RunningDemo): Device | undefined =>
  hub.devices.all().find((device) => device.adapter === adapter);

export const demo = {
  commands: {
    'demo.start': command({
      summary: 'Plugs in a built-in demo keyboard, and returns its id.',
      access: 'read',
      input: { demo: z.enum(DEMOS.map(({ id }) => id)) },
      async run({ demo: id }, hub) {
        const demos = running.get(hub) ?? new Map<DemoId, Promise<RunningDemo>>();
        const creating = demos.get(id) ?? create(hub, id);
        running.set(hub, demos.set(id, creating));
        const started = await creating;
        if ((await started.adapter.list()).length === 0) started.adapter.plug(started.keyboard);
        await hub.devices.scan();
        return { keyboard: deviceOf(hub, started)?.identity.id };
      },
    }),

    'demo.stop': command({
      summary: 'Unplugs a demo keyboard.',
      access: 'read',
      input: { keyboard: keyboardId },
      async run({ keyboard }, hub) {
        const device = hub.devices.get(keyboard);
        const demos = await Promise.all(running.get(hub)?.values() ?? []);
        const found = demos.find(({ adapter }) => adapter === device.adapter);
        if (!found) throw demoProblems.error('not-a-demo', { name: device.identity.name });
        found.adapter.unplug(found.keyboard);
        await hub.devices.scan();
      },
    }),
  },
} satisfies Feature;
