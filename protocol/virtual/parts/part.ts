import type { Region } from '../eeprom';

/** One feature of the firmware. */
export interface Part {
  /**
   * Turns the request into its reply, in place as firmware does. Returns false, with the report
   * untouched, to leave it to the parts that follow.
   */
  handle(report: DataView): boolean;
  /** Puts back the keycodes that the keyboard left the factory with. */
  resetKeymap?(): void;
}

const BUFFER_DATA = 4;

/** `[command, offset u16, size]`. What lies past the region reads as zero. */
export function readBuffer(report: DataView, region: Region): void {
  eachBufferByte(report, (at, offset) => {
    report.setUint8(at, offset < region.size ? region.read(offset) : 0);
  });
}

/** `[command, offset u16, size, bytes]`. What lies past the region is not written. */
export function writeBuffer(report: DataView, region: Region): void {
  eachBufferByte(report, (at, offset) => {
    if (offset < region.size) region.write(offset, report.getUint8(at));
  });
}

function eachBufferByte(report: DataView, visit: (at: number, offset: number) => void): void {
  const start = report.getUint16(1);
  const size = Math.min(report.getUint8(3), report.byteLength - BUFFER_DATA);
  for (let index = 0; index < size; index++) visit(BUFFER_DATA + index, start + index);
}
