import { readU16 } from '../../bytes';
import { Channel, StockValue } from '../../definitions/menus/built-in';
import { LightingValue } from '../../definitions/menus/lighting';
import type { FamilySurvey, Question, Survey } from '../survey';
import { EVISION_REFUSAL, VALUES_CHANGED } from './dialect';
import { CommandId, KeyboardValueId, Protocol, UNHANDLED } from './ids';
import { PROBE_BYTES } from './requests';

const GET_SWITCHES = [CommandId.getKeyboardValue, KeyboardValueId.switchMatrix];

/** The probe byte tells an echo from a value of zero. Without `shownBytes`, the value is left out. */
export const valueQuestion = (title: string, header: number[], shownBytes = 0): Question => ({
  title,
  request: [...header, ...PROBE_BYTES.slice(0, 1)],
  echoBytes: header.length,
  shows: [header.length, header.length + shownBytes],
});

const keyboardValue = (title: string, id: number, shownBytes?: number): Question =>
  valueQuestion(title, [CommandId.getKeyboardValue, id], shownBytes);

/** Each with the protocol from which the firmware has it. */
type Since = readonly [protocol: number, question: Question];

const FACTS: readonly Since[] = [
  [Protocol.buffers, valueQuestion('Number of layers', [CommandId.getLayerCount], 1)],
  [Protocol.buffers, valueQuestion('Number of macros', [CommandId.getMacroCount], 1)],
  [Protocol.buffers, valueQuestion('Room for macros', [CommandId.getMacroBufferSize], 2)],
  [Protocol.v3, keyboardValue('Firmware version', KeyboardValueId.firmwareVersion, 4)],
  [Protocol.keycodeVersion, keyboardValue('Keycode version', KeyboardValueId.keycodeVersion, 4)],
];

const OWNERS_VALUES: readonly Since[] = [
  [Protocol.oldest, valueQuestion('One key', [CommandId.getKeycode, 0, 0, 0])],
  [Protocol.buffers, valueQuestion('The keymap buffer', [CommandId.getKeymapBuffer, 0, 0, 2])],
  [Protocol.buffers, valueQuestion('The macro buffer', [CommandId.getMacroBuffer, 0, 0, 1])],
  [Protocol.encoders, valueQuestion('One knob', [CommandId.getEncoder, 0, 0, 0])],
  [Protocol.oldest, keyboardValue('Layout options', KeyboardValueId.layoutOptions)],
  [Protocol.switchMatrix, { title: 'The switch matrix', request: GET_SWITCHES, echoBytes: 2 }],
];

function lightingQuestions(protocol: number): Question[] {
  const { backlight, underglow, rgbMatrix, ledMatrix } = Channel;
  const paths =
    protocol >= Protocol.v3
      ? [backlight, underglow, rgbMatrix, ledMatrix].map((id) => [id, StockValue.brightness])
      : [[LightingValue.brightness], [LightingValue.underglowBrightness]];
  return paths.map((path) => valueQuestion('Lighting', [CommandId.getCustomValue, ...path]));
}

/** To other firmware on VIA's usage page, the same bytes may be orders. So it is asked no more. */
export const speaksVia = ({ protocol = 0 }: Survey): boolean => protocol >= Protocol.oldest;

export const viaSurvey: FamilySurvey = {
  refusals: [[UNHANDLED], EVISION_REFUSAL],
  knownStarts: [VALUES_CHANGED, GET_SWITCHES],

  async run(survey) {
    const request = [CommandId.getProtocolVersion];
    const reply = await survey.ask({ title: 'VIA protocol', request, echoBytes: 1, shows: [1, 3] });
    const protocol = (survey.protocol = reply ? readU16(reply, 1) : 0);
    if (!speaksVia(survey)) return;
    const known = (list: readonly Since[]): Question[] =>
      list.filter(([since]) => protocol >= since).map(([, question]) => question);
    for (const question of known(FACTS)) await survey.ask(question);
    for (const question of [...known(OWNERS_VALUES), ...lightingQuestions(protocol)]) {
      survey.askLast(question);
    }
  },
};
