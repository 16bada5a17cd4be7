import { isPictureCutOff } from '../../../protocol/formats/media/cut-off';
import { checkPictureSize } from '../../../protocol/formats/media/picture-size';
import { mediaFileProblems } from '../../../protocol/formats/media/problems';
import {
  SIGNATURE_BYTES,
  signatureOf,
  type Signature,
} from '../../../protocol/formats/media/signature';
import { formatProblems } from '../../../protocol/formats/problems';
import { KeywrightError } from '../../../protocol/problem';
import { fileProblems } from '../../ui/problems';
import { mediaProblems } from '../problems';
import { isVideoCutOff } from './cut-off-video';
import { openGif } from './gif';
import { type Source, stillSource } from './source';

const MAX_SOURCE_MB = 1024;

/** The content decides what a file is, never its name. */
export async function openSource(file: File, accept: readonly Signature[]): Promise<Source> {
  const kind = await identify(file, accept);
  const explain = (error: unknown): never => {
    if (error instanceof KeywrightError) throw error;
    throw mediaProblems.error('media-damaged', { file: file.name, kind }, error);
  };
  const { info, frames } = await decode(file, kind).catch(explain);
  return {
    info,
    async *frames(indexes) {
      try {
        yield* frames(indexes);
      } catch (error) {
        explain(error);
      }
    },
  };
}

async function identify(file: File, accept: readonly Signature[]): Promise<Signature> {
  const named = { file: file.name, wanted: accept.join(', ') };
  if (file.size === 0) throw formatProblems.error('file-empty', named);
  if (file.size > MAX_SOURCE_MB * 2 ** 20) {
    throw formatProblems.error('file-too-large', { ...named, limitMb: MAX_SOURCE_MB });
  }
  const start = await file
    .slice(0, SIGNATURE_BYTES)
    .arrayBuffer()
    .catch((error: unknown) => {
      throw fileProblems.error('read-failed', {}, error);
    });
  const kind = signatureOf(new Uint8Array(start));
  if (!kind) throw mediaProblems.error('media-unknown-type', named);
  if (!accept.includes(kind)) throw mediaProblems.error('media-other-type', { ...named, kind });
  return kind;
}

const cutOff = ({ name, size }: File): Error =>
  mediaFileProblems.error('media-cut-off', { file: name, bytes: size });

async function decode(file: File, kind: Signature): Promise<Source> {
  if (kind === 'GIF') return openGif(file);
  if (kind !== 'MP4') return openStill(file, kind);
  if (await isVideoCutOff(file)) throw cutOff(file);
  const { openVideo } = await import('./video').catch((error: unknown) => {
    throw mediaProblems.error('media-worker', {}, error);
  });
  return openVideo(file);
}

async function openStill(file: File, kind: Signature): Promise<Source> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isPictureCutOff(bytes, kind)) throw cutOff(file);
  checkPictureSize(file.name, bytes);
  // A slice has no MIME type, so the browser goes by the content and not by the file's name.
  return stillSource(await createImageBitmap(file.slice(), { imageOrientation: 'from-image' }));
}
