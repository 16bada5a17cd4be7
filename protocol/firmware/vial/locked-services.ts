// Puts Vial's lock in front of the other services, so that none of them reports as done what a locked
// keyboard has only echoed.
import { sameBytes, startsWith, u16 } from '../../bytes';
import type { KeyChange } from '../../layout/places';
import { toReport } from '../../link/pending';
import type { Wire } from '../../link/wire';
import { rowColOf } from '../../row-col';
import type { ServiceContext } from '../driver';
import type { LockService } from '../lock';
import { lockProblems } from '../problems';
import type { KeymapService, MatrixService, Services } from '../services';
import { CommandId, KeyboardValueId } from '../via/ids';
import { matrixService } from '../via/matrix';
import { readValue } from '../via/requests';
import { VIA_PROTOCOL, VialProtocol } from './ids';
import { LockReader, lockService } from './lock';
import { LockRules } from './lock-rules';

type ServicesOf = (context: ServiceContext) => Services;

/** An echo is their usual reply. Each is read back, or follows a look at the lock. */
const ECHOED_WRITES = new Set<number | undefined>([
  CommandId.setKeyboardValue,
  CommandId.setCustomValue,
  CommandId.jumpToBootloader,
]);

export function behindLock(protocol: number, servicesOf: ServicesOf): ServicesOf {
  const reader = new LockReader();
  const rules = new LockRules(protocol);
  return (context) => {
    const lock = lockService(context, reader, (from, to) => rules.guards(from, to));
    const inner = servicesOf({ ...context, wire: doubtingEchoes(context.wire, lock) });
    const { macros, encoders, entries, reset } = inner;
    const onceUnlocked =
      <Args extends unknown[], Result>(
        work: (...args: Args) => Promise<Result>,
        isGuarded: (...args: Args) => boolean = () => true,
      ) =>
      async (...args: Args): Promise<Result> => {
        if (isGuarded(...args)) await assertUnlocked(lock);
        return work(...args);
      };
    return {
      ...inner,
      lock,
      keymap: keymapBehind(lock, rules, inner.keymap, context),
      matrix: protocol >= VialProtocol.switchMatrix ? matrixBehind(lock, context) : undefined,
      // Locked firmware does erase its macros, and then takes none back.
      macros: macros && {
        ...macros,
        write: onceUnlocked(macros.write),
        writeSpare: onceUnlocked(macros.writeSpare),
        clear: onceUnlocked(macros.clear),
      },
      // Vial refuses the EEPROM reset, also when unlocked.
      reset: reset && {
        resetKeymap: reset.resetKeymap,
        jumpToBootloader: onceUnlocked(reset.jumpToBootloader),
      },
      encoders: encoders && {
        ...encoders,
        write: onceUnlocked(encoders.write, (_, keycode) => keycode === rules.bootKey),
      },
      entries: entries && {
        ...entries,
        async write(kind, index, entry) {
          if (rules.guardsEntry(kind, entry)) await assertUnlocked(lock);
          return entries.write(kind, index, entry);
        },
      },
    };
  };
}

const isLocked = async (lock: LockService): Promise<boolean> =>
  (await lock.read()).status === 'locked';

async function assertUnlocked(lock: LockService): Promise<void> {
  if (await isLocked(lock)) throw lockProblems.error('keyboard-locked');
}

const withAsk = (wire: Wire, ask: Wire['ask']): Wire => ({
  ask,
  request: (bytes, options) => wire.request(bytes, options),
  onNews: (listener) => wire.onNews(listener),
  setLastReport: (bytes) => wire.setLastReport(bytes),
});

/**
 * Once another program has started an unlock, every request comes back unchanged. That would pass for
 * zeros, or for a feature that the firmware lacks, so such a reply counts only after a look at the lock.
 */
function doubtingEchoes(wire: Wire, lock: LockService): Wire {
  const doubting =
    <Reply extends Uint8Array | undefined>(
      send: (...args: Parameters<Wire['ask']>) => Promise<Reply>,
    ) =>
    async (...[bytes, options]: Parameters<Wire['ask']>): Promise<Reply> => {
      const reply = await send(bytes, options);
      const isWrite = options?.always ?? ECHOED_WRITES.has(bytes[0]);
      if (!isWrite && sameBytes(toReport(bytes), reply)) await lock.read();
      return reply;
    };
  return {
    ...withAsk(
      wire,
      doubting((bytes, options) => wire.ask(bytes, options)),
    ),
    request: doubting((bytes, options) => wire.request(bytes, options)),
  };
}

/** A locked keyboard's echo looks like no key being held. A probe byte tells them apart at no cost. */
function matrixBehind(lock: LockService, context: ServiceContext): MatrixService {
  const header = [CommandId.getKeyboardValue, KeyboardValueId.switchMatrix];
  const wire = withAsk(context.wire, async () => {
    const rows = await readValue(context.wire, header);
    if (!rows) await assertUnlocked(lock);
    return rows && Uint8Array.from([...header, ...rows]);
  });
  return matrixService({ ...context, wire }, VIA_PROTOCOL);
}

/** In a stretch of keys, a locked keyboard spoils the bootloader key. By itself, it may take it. */
function keymapBehind(
  lock: LockService,
  { bootKey, takesSingleKey }: LockRules,
  keymap: KeymapService,
  { wire, definition, beforeWrite }: ServiceContext,
): KeymapService {
  async function writeBootKey(change: KeyChange): Promise<number> {
    const { layer, row, col } = change;
    if (takesSingleKey !== 'never') {
      const header = [CommandId.setKeycode, layer, row, col];
      const matches = (reply: Uint8Array): boolean => startsWith(reply, header);
      await beforeWrite({ part: 'keys', layer });
      await wire.ask([...header, ...u16(bootKey)], { matches, always: true });
    }
    if ((await keymap.readKey(change)) !== bootKey) throw lockProblems.error('keyboard-locked');
    return bootKey;
  }

  return {
    ...keymap,

    writeKey: async (change) =>
      change.value === bootKey && (await isLocked(lock))
        ? writeBootKey(change)
        : keymap.writeKey(change),

    async writeLayer(layer, from, to) {
      const { cols } = definition.matrix;
      const places = [...to.keys()].filter((at) => to[at] === bootKey && from[at] !== bootKey);
      if (places.length === 0 || !(await isLocked(lock))) return keymap.writeLayer(layer, from, to);
      for (const at of places) {
        await writeBootKey({ layer, ...rowColOf(at, cols), value: bootKey });
      }
      const held = from.map((keycode, at) => (places.includes(at) ? bootKey : keycode));
      return keymap.writeLayer(layer, held, to);
    },
  };
}
