import { QMK_SETTINGS, type QmkSettingName, settingWithId } from '../../layout/qmk-settings';
import { REPORT_BYTES } from '../../link/adapter';
import type { Wire } from '../../link/wire';
import type { ServiceContext } from '../driver';
import type { QmkSettingService } from '../services';
import { VialCommand } from './ids';
import { vialProblems } from './problems';
import { askByForm, askTagged, fromLittle, idsIn, send, toLittle } from './requests';

const IDS_PER_PAGE = REPORT_BYTES / 2;
const LAST_KNOWN_ID = Math.max(...Object.values(QMK_SETTINGS).map(({ id }) => id));

/** Vendors add ids of their own, whose widths the firmware does not tell. Those are left alone. */
async function listNames(wire: Wire): Promise<QmkSettingName[]> {
  const ids: number[] = [];
  for (let after = 0; after < LAST_KNOWN_ID; after = ids.at(-1) ?? LAST_KNOWN_ID) {
    const request = [VialCommand.listSettings, ...toLittle(after, 2)];
    const reply = await askByForm(wire, request, (page) => idsIn(page, after) !== undefined);
    const page = (reply && idsIn(reply, after)) ?? [];
    ids.push(...page);
    if (page.length < IDS_PER_PAGE) break;
  }
  return ids.flatMap((id) => settingWithId(id) ?? []);
}

export function qmkSettingService({ wire, beforeWrite }: ServiceContext): QmkSettingService {
  async function read(name: QmkSettingName): Promise<number> {
    const { id, bytes } = QMK_SETTINGS[name];
    const reply = await askTagged(wire, [VialCommand.getSetting, ...toLittle(id, 2)]);
    if (reply?.[0] !== 0) throw vialProblems.error('not-reported');
    return fromLittle(reply, 1, bytes);
  }

  return {
    list: () => listNames(wire),
    read,

    async write(name, value) {
      const { id, bytes } = QMK_SETTINGS[name];
      await beforeWrite({ part: 'qmkSettings' });
      await send(wire, [VialCommand.setSetting, ...toLittle(id, 2), ...toLittle(value, bytes)]);
      return read(name);
    },
  };
}
