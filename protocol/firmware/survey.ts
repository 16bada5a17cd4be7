import type { DeviceConfig } from '../formats/device-config';
import type { UsbIds } from '../usb-id';

/**
 * One reading request of a keyboard report. Owners publish such reports, so a byte of the reply is
 * written down only if `shows` names it.
 */
export interface Question {
  /** What it asks for, as a comment for the report. */
  readonly title: string;
  readonly request: readonly number[];
  /** How many bytes of the request its reply repeats. */
  readonly echoBytes: number;
  /** Recognises a reply that repeats none. */
  readonly hasForm?: (report: Uint8Array) => boolean;
  /** The bytes of the reply that describe the firmware, and that no owner can change. */
  readonly shows?: readonly [start: number, end: number];
}

/** What a family gets, to put its questions to a keyboard. */
export interface Survey {
  readonly ids: UsbIds;
  readonly config?: DeviceConfig;
  /** The version that the first request was answered with, once VIA has asked it. */
  protocol?: number;
  /** That request came back unchanged. */
  readonly isVersionEchoed: boolean;
  /** Resolves to the reply as the report shows it. Undefined after a refusal, an echo or silence. */
  ask(question: Question): Promise<Uint8Array | undefined>;
  /**
   * For a request whose reply holds something of the owner's, so that the report shows only how it
   * was answered. These go out last, so that a late reply cannot pass for one that is shown.
   */
  askLast(question: Question): void;
}

/** A family's share of a keyboard report. It sends nothing that its driver would not, and no write. */
export interface FamilySurvey {
  run?(survey: Survey): Promise<void>;
  /** What it writes over the start of a request that it lacks. */
  readonly refusals?: readonly (readonly number[])[];
  /** The first bytes of other reports that it is known to send. They say nothing of the owner. */
  readonly knownStarts?: readonly (readonly number[])[];
}
