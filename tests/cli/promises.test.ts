// `promises-1.json` was recorded from the first release. What it lists must keep working, unless
// CHANGELOG.md names the exception.
import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { createProgram } from '../../daemon/cli/program';
import { COMMANDS } from '../../protocol/features/all';
import type { KeywrightError, Problems } from '../../protocol/problem';
import { stored } from '../conformance/stored/stored';
import { padWithMenu } from '../support/backups';
import { startDaemon } from '../support/daemon';
import { connect, settle, useFakeClock } from '../support/hub';
import { get, virtualPad } from './fixtures';

interface Promises {
  commandLine: Record<string, { arguments: string[]; flags: string[] }>;
  routes: string[];
  commands: Record<string, { access: string; input: string[] }>;
  calls: { command: string; input: { id?: string }; result?: string[]; fails?: string }[];
  hubState: string[];
  keyboardState: string[];
  problemCodes: string[];
}

const PROMISED: Promises = JSON.parse(stored('promises-1.json').toString());

const missing = (promised: readonly string[], present: readonly string[]) =>
  promised.filter((each) => !present.includes(each));

/** Each member with its type, as in `.entries[].id string`. */
function membersOf(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => membersOf(item, `${path}[]`));
  if (typeof value !== 'object' || value === null) return [`${path} ${typeof value}`];
  return Object.entries(value).flatMap(([name, member]) => membersOf(member, `${path}.${name}`));
}

test('the command line has every command and flag, and requires nothing more', () => {
  const program = createProgram();
  for (const [line, promised] of Object.entries(PROMISED.commandLine)) {
    const command = line
      .split(' ')
      .slice(1)
      .reduce<Command | undefined>(
        (parent, name) => parent?.commands.find((each) => each.name() === name),
        program,
      );
    const { options, registeredArguments: taken } = command ?? expect.unreachable(line);
    const flags = options.map(({ long, required }) => (required ? `${long} VALUE` : `${long}`));
    expect(missing(promised.flags, flags), line).toEqual([]);
    expect(taken.length, line).toBeGreaterThanOrEqual(promised.arguments.length);
    const demanded = taken.filter(
      (each, at) => each.required && promised.arguments[at] !== 'required',
    );
    expect([...demanded, ...options.filter(({ mandatory }) => mandatory)], line).toEqual([]);
  }
});

test('the daemon serves every route', async () => {
  const daemon = await startDaemon([...virtualPad().args, '--debug']);
  for (const path of PROMISED.routes) expect((await get(daemon, path)).status, path).toBe(200);
});

test('the socket has every command in its class, with its inputs, and requires nothing more', () => {
  for (const [name, promised] of Object.entries(PROMISED.commands)) {
    const { access, input } = COMMANDS.get(name) ?? expect.unreachable(name);
    const schema = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
    const names = promised.input.map((each) => each.replace('?', ''));
    expect(access, name).toBe(promised.access);
    expect(missing(names, Object.keys(schema.properties ?? {})), name).toEqual([]);
    expect(missing(schema.required ?? [], promised.input), name).toEqual([]);
  }
});

test("a script's calls get results and a state with every member that they had", async () => {
  useFakeClock();
  const board = { layers: 2, macroCount: 2, config: { actuation: true } };
  const { client, state } = await connect({ definition: padWithMenu(), ...board });
  let snapshotId: string | undefined;
  for (const { command, input, result = [], fails } of PROMISED.calls) {
    const given = input.id === 'SNAPSHOT' ? { ...input, id: snapshotId } : input;
    const { output, code } = await settle<unknown>(
      client.call(command as never, given as never),
    ).then(
      (output) => ({ output, code: undefined }),
      ({ code }: KeywrightError) => ({ output: undefined, code }),
    );
    if (command === 'history.take') snapshotId = (output as { id: string }).id;
    expect([code, missing(result, membersOf(output))], command).toEqual([fails, []]);
  }
  expect(missing(PROMISED.hubState, membersOf(client.state))).toEqual([]);
  expect(missing(PROMISED.keyboardState, membersOf(state()))).toEqual([]);
});

test('the changelog names each problem code that is gone', () => {
  const modules = import.meta.glob<Record<string, Partial<Problems<string>>>>(
    ['../../protocol/**/problems.ts', '../../daemon/**/problems.ts'],
    { eager: true },
  );
  const codes = Object.values(modules)
    .flatMap((module) => Object.values(module))
    .flatMap(({ templates }) => Object.keys(templates ?? {}));
  const changelog = readFileSync(new URL('../../CHANGELOG.md', import.meta.url), 'utf8');
  const gone = missing(PROMISED.problemCodes, codes);
  expect(gone.filter((code) => !changelog.includes(`\`${code}\``))).toEqual([]);
});
