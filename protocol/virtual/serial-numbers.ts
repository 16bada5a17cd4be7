import type { KeyboardIdentity } from '../contract/state';
import type { DefinitionVersion } from '../definitions/types';
import type { DemoId } from './demos/list';

// A virtual keyboard may have any name, so its serial number is what identifies it. That also keeps
// its history apart from that of a real keyboard with the same USB ids.

export const demoSerial = (id: DemoId): string => `demo-${id}`;

export const trialSerial = (
  version: DefinitionVersion,
  vendorProductId: number,
  slot?: string,
): string => `draft-${version}-${vendorProductId.toString(16)}${slot ? `-${slot}` : ''}`;

/** Whether a client plugged this keyboard in, as a demo or to try a draft. */
export function demoKindOf({
  isVirtual,
  serialNumber = '',
}: KeyboardIdentity): 'demo' | 'draft' | undefined {
  if (!isVirtual) return undefined;
  return (['demo', 'draft'] as const).find((kind) => serialNumber.startsWith(`${kind}-`));
}
