import * as z from 'zod/mini';
import type { AccessClass } from '../contract/access';
import type { Caller } from '../contract/caller';
import { STOP } from '../formats/first-fault';
import type { Command, Feature, HubContext, Keyboard } from './context';

type Shape = Record<string, z.ZodMiniType>;
type Parsed<Fields extends Shape> = z.output<z.ZodMiniObject<Fields>>;
/** Zod's type for an object without fields would forbid `keyboard` too. */
type Given<Fields extends Shape> = keyof Fields extends never
  ? object
  : z.input<z.ZodMiniObject<Fields>>;

interface Description<Fields extends Shape> {
  readonly summary: string;
  readonly access: AccessClass;
  /** For a command that changes something, though its access class does not say so. */
  readonly isWrite?: true;
  readonly input: Fields;
}

const isWrite = (spec: Description<Shape>): boolean =>
  spec.isWrite ?? (spec.access === 'write' || spec.access === 'destructive');

export const keyboardId = z.string().check(z.maxLength(200));
export const index = z.int().check(z.gte(0, STOP));

export function command<Fields extends Shape, Output>(
  spec: Description<Fields> & {
    run(input: Parsed<Fields>, hub: HubContext, caller: Caller): Promise<Output>;
  },
): Command<Given<Fields>, Output> {
  return {
    summary: spec.summary,
    access: spec.access,
    isWrite: isWrite(spec),
    input: z.strictObject(spec.input) as z.ZodMiniType<unknown, Given<Fields>>,
    run: (input, hub, caller) => spec.run(input as Parsed<Fields>, hub, caller),
  };
}

/** A command for one ready keyboard, named by `keyboard`. It holds that keyboard's lock. */
export function keyboardCommand<Fields extends Shape, Output>(
  spec: Description<Fields> & {
    /** It changes the keyboard, though its class is another than `write`. */
    readonly isWrite?: boolean;
    run(keyboard: Keyboard, input: Parsed<Fields>, caller: Caller): Promise<Output>;
  },
): Command<Given<Fields> & { keyboard: string }, Output> {
  type Input = Given<Fields> & { keyboard: string };
  return {
    summary: spec.summary,
    access: spec.access,
    isWrite: isWrite(spec),
    input: z.strictObject({ ...spec.input, keyboard: keyboardId }) as z.ZodMiniType<unknown, Input>,
    async run(input, hub, caller) {
      const device = hub.devices.get((input as Input).keyboard);
      const keyboard = device.keyboardFor(spec.access);
      if (spec.isWrite) device.assertNoJob();
      return keyboard.exclusive(() => {
        caller.throwIfDropped();
        return spec.run(keyboard, input as Parsed<Fields>, caller);
      });
    },
  };
}

export const commandsOf = (features: readonly Feature[]): ReadonlyMap<string, Command> =>
  new Map(features.flatMap((feature) => Object.entries(feature.commands)));
