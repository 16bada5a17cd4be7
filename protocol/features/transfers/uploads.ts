import type { Caller } from '../../contract/caller';
import { fromBase64 } from '../../formats/base64';
import type { TransferKind } from './kinds';
import { transferProblems } from './problems';

interface Upload {
  readonly id: number;
  readonly kind: TransferKind;
  readonly bytes: Uint8Array;
  filledBytes: number;
}

/** Each client has at most one upload, which no other client can reach. */
const uploads = new WeakMap<Caller, Upload | undefined>();
let uploadCount = 0;

export function beginUpload(caller: Caller, kind: TransferKind, sizeBytes: number): number {
  if (!uploads.has(caller)) caller.gone.addEventListener('abort', () => uploads.delete(caller));
  const id = ++uploadCount;
  uploads.set(caller, { id, kind, bytes: new Uint8Array(sizeBytes), filledBytes: 0 });
  return id;
}

function uploadOf(caller: Caller, id: number): Upload {
  const upload = uploads.get(caller);
  if (upload?.id !== id) throw transferProblems.error('upload-broken');
  return upload;
}

export function appendUpload(caller: Caller, id: number, base64: string): void {
  const upload = uploadOf(caller, id);
  try {
    const part = fromBase64(base64);
    upload.bytes.set(part, upload.filledBytes);
    upload.filledBytes += part.length;
  } catch (error) {
    uploads.set(caller, undefined);
    throw transferProblems.error('upload-broken', {}, error);
  }
}

/** Returns the whole file and forgets the upload, even if the file is refused afterwards. */
export function takeUpload(caller: Caller, id: number, kind: TransferKind): Uint8Array {
  const upload = uploadOf(caller, id);
  uploads.set(caller, undefined);
  if (upload.kind !== kind || upload.filledBytes < upload.bytes.length) {
    throw transferProblems.error('upload-broken');
  }
  return upload.bytes;
}
