import { REPORT_BYTES } from '../../link/adapter';
import type { FamilySurvey, Question } from '../survey';
import { UNHANDLED } from '../via/ids';
import { speaksVia } from '../via/survey';
import { AnalogId, ColorId, Command, SettingId, STATUS_AT, VENDOR_IDS } from './ids';
import { featuresIn } from './requests';

const { analog, colors, settings } = Command;

const question = (title: string, request: number[], shows?: Question['shows']): Question => ({
  title,
  request,
  echoBytes: request.length,
  shows,
});

export const keychronSurvey: FamilySurvey = {
  refusals: [[UNHANDLED, 0]],
  knownStarts: [
    [settings, SettingId.getReportRate],
    [settings, SettingId.wasReset],
  ],

  async run(survey) {
    if (!speaksVia(survey) || !VENDOR_IDS.includes(survey.ids.vendorId)) return;
    const ask = (...fields: Parameters<typeof question>): Promise<Uint8Array | undefined> =>
      survey.ask(question(...fields));

    const features = featuresIn(await ask("Keychron's features", [Command.getFeatures], [1, 4]));
    if (features.size === 0) return;
    await ask("Keychron's protocol", [Command.getProtocolVersion], [1, 4]);
    await ask('Firmware version and build time', [Command.getFirmwareVersion], [1, REPORT_BYTES]);
    if (features.has('analog')) {
      await ask('Analog version', [analog, AnalogId.getVersion], [2, 3]);
      // The byte before these says which profile the owner is using.
      await ask('Number and sizes of profiles', [analog, AnalogId.getProfiles], [3, 8]);
    }
    if (features.has('colors'))
      await ask('Number of lights', [colors, ColorId.getLedCount], [2, 4]);
    await ask('Kinds of settings', [settings, SettingId.getFeatures], [2, 7]);
    await ask('Number of snap click pairs', [settings, SettingId.getSnapClickCount], [2, 4]);
    for (const id of [SettingId.getDebounce, SettingId.getTimeouts, SettingId.getReportRate]) {
      survey.askLast(question('Settings', [settings, id], [STATUS_AT, STATUS_AT + 1]));
    }
  },
};
