import type { KeyboardState } from '../../contract/state';
import { VERSION } from '../../contract/version';
import type { DeviceConfig } from '../../formats/device-config';
import type { HidDeviceInfo } from '../../link/device-info';
import type { Problem } from '../../problem';
import { formatUsbIds } from '../../usb-id';
import { realSerialNumber, withoutSerial } from '../identity';

function productNameOf(info: HidDeviceInfo): string {
  const name = withoutSerial(info.productName, realSerialNumber(info));
  // A name must not start a line of its own, or steer a terminal.
  return name.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ').trim();
}

function serialKindOf(info: HidDeviceInfo): string {
  if (realSerialNumber(info)) return 'its own, left out';
  return info.serialNumber?.trim() ? 'one that many keyboards share' : 'none';
}

/** Only codes, since a problem's text may name a file, a path or the keyboard's id. */
const codesOf = (problem?: Problem): string[] =>
  problem ? [problem.code, ...codesOf(problem.cause)] : [];

/** Nothing is taken from a definition but numbers, since a draft's name is the owner's. */
function findingsOf(state: KeyboardState): Record<string, string> {
  if (state.status !== 'ready') {
    return { Status: state.status, Problem: codesOf(state.problem).join(', ') };
  }
  const { origin, version, definition } = state.definition;
  return {
    Status: state.status,
    Definition: `${version}, ${origin}`,
    Matrix: `${definition.matrix.rows} x ${definition.matrix.cols}`,
    Notices: state.notices.flatMap(codesOf).join(', '),
  };
}

/** The comments at the top of a keyboard report: which model it is, and what Keywright made of it. */
export function headingOf(
  info: HidDeviceInfo,
  state: KeyboardState | undefined,
  config: DeviceConfig | undefined,
): string[] {
  const fields = {
    Product: productNameOf(info),
    'USB ids': formatUsbIds(info),
    'Serial number': serialKindOf(info),
    Virtual: info.virtual ? 'yes, this is no real keyboard' : '',
    'Device config': config ? `yes, ${config.actuation ? 'with' : 'without'} analog keys` : '',
    ...(state && findingsOf(state)),
  };
  return [
    `# A keyboard report by Keywright ${VERSION}. It holds no keys, macros or serial number.`,
    '# ">" is a request and "<" a report that followed it, both without their trailing zeros.',
    ...Object.entries(fields).flatMap(([name, value]) => (value ? `# ${name}: ${value}` : [])),
  ];
}
