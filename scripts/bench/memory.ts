import { readFileSync } from 'node:fs';

/** A Linux process's resident memory: `VmRSS` now, or `VmHWM` at its highest. */
export function memoryMb(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
}
