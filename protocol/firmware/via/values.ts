import { sameBytes, startsWith, toHex, u32 } from '../../bytes';
import { isStockValue, isV2UnderglowEffect, mayBeEchoed } from '../../definitions/menus/quirks';
import type { Bytes, Control, Slot } from '../../definitions/menus/types';
import { toNumber, withoutTrailingZeros } from '../../definitions/menus/values';
import type { ServiceContext } from '../driver';
import type { ValueService } from '../services';
import { VALUES_CHANGED } from './dialect';
import { CommandId } from './ids';
import { readValue } from './requests';

const PROBE_BYTE = 0xff;
const CLOCK_CHANNEL = 0x19;

const getRequest = ({ space, path }: Slot): Bytes => [
  space === 'keyboard' ? CommandId.getKeyboardValue : CommandId.getCustomValue,
  ...path,
];

const setRequest = ({ space, path, item }: Slot): Bytes => [
  space === 'keyboard' ? CommandId.setKeyboardValue : CommandId.setCustomValue,
  ...path,
  ...(item === undefined ? [] : [item]),
];

/** A save stores one channel, or all that have none. Keyboard values are stored as they are set. */
function saveRequest({ space, path }: Slot): Bytes | undefined {
  if (space === 'keyboard') return undefined;
  return [CommandId.saveCustomValues, ...path.slice(0, space === 'channel' ? 1 : 0)];
}

export function valueService({ wire, beforeWrite, owedSaves }: ServiceContext): ValueService {
  /**
   * Old firmware reports its last effect while it is dark. An effect that we turned off counts as
   * off for as long as it reads as it did then. By address.
   */
  const darkReadings = new Map<string, Bytes>();

  /**
   * The channels that have filled in a value. Until then, zeros may be a bare echo. From then on only
   * stock values get a probe, since a maker's own code may count on the zeros that it is asked with.
   */
  const answering = new Set<string>();

  async function ask(control: Pick<Control, 'slot'>): Promise<Bytes | null> {
    const get = getRequest(control.slot);
    const channel = toHex(get.slice(0, control.slot.space === 'channel' ? 2 : 1));
    if (isStockValue(control) || !answering.has(channel)) {
      const value = await readValue(wire, get, { isOptional: true });
      if (value) answering.add(channel);
      return value ? withoutTrailingZeros([...value]) : null;
    }
    const reply = await wire.ask(get);
    if (!reply) return null;
    const reading = withoutTrailingZeros([...reply.subarray(get.length)]);
    if (reading.length > 0 || !mayBeEchoed(control)) return reading;
    // Firmware that knows the value writes its zero over the probe.
    const matches = (other: Uint8Array): boolean => startsWith(other, get);
    const probed = await wire.ask([...get, PROBE_BYTE], { matches });
    return probed?.[get.length] === PROBE_BYTE ? null : reading;
  }

  async function save(requests: readonly Bytes[]): Promise<boolean> {
    let isSaved = true;
    for (const request of new Map(requests.map((each) => [toHex(each), each])).values()) {
      if (!(await wire.ask(request))) isSaved = false;
      await owedSaves.remove(request);
    }
    return isSaved;
  }

  return {
    async read(control) {
      const { address, space } = control.slot;
      if (space === 'vialrgb') return null;
      const [reading, darkReading] = [await ask(control), darkReadings.get(address)];
      if (reading && darkReading && sameBytes(reading, darkReading)) return [];
      darkReadings.delete(address);
      return reading;
    },

    async write(control, bytes) {
      const { slot } = control;
      const owed = saveRequest(slot);
      await beforeWrite({ part: 'settings' });
      if (owed) await owedSaves.add(owed);
      const turnsOff = isV2UnderglowEffect(control) && toNumber(bytes) === 0;
      // In old firmware, the first effect that a dark keyboard gets only turns it on.
      for (let left = isV2UnderglowEffect(control) && !turnsOff ? 2 : 1; left > 0; left--) {
        if (!(await wire.ask([...setRequest(slot), ...bytes]))) return false;
      }
      darkReadings.delete(slot.address);
      const darkReading = turnsOff && (await ask(control));
      if (darkReading) darkReadings.set(slot.address, darkReading);
      return true;
    },

    commit: (controls) =>
      save(controls.map(({ slot }) => saveRequest(slot)).filter((each) => each !== undefined)),

    commitOwed: async () => void (await save(await owedSaves.list())),

    async press({ slot, bytes }) {
      await beforeWrite({ part: 'all' });
      if (!(await wire.ask([...setRequest(slot), ...bytes], { once: true }))) return false;
      const request = saveRequest(slot);
      // A button need not have anything to store, so a refused save is no failure.
      if (request) await wire.ask(request);
      return true;
    },

    async setClock(localSeconds) {
      const set = [CommandId.setCustomValue, CLOCK_CHANNEL, ...u32(localSeconds)];
      if (!(await wire.ask(set))) return 'not-handled';
      return (await wire.ask([CommandId.saveCustomValues, CLOCK_CHANNEL])) ? 'set' : 'not-saved';
    },

    onChanged: (listener) =>
      wire.onNews((report) => startsWith(report, VALUES_CHANGED) && listener()),
  };
}
