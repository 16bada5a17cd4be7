import { BlobSource, EncodedPacketSink, Input, MP4, QTFF, VideoSampleSink } from 'mediabunny';
import { mediaProblems } from '../problems';
import { sides, type Source } from './source';

/** It is added to timestamps, so that rounding cannot select the previous frame. */
const NUDGE_SECONDS = 1e-5;

export async function openVideo(file: File): Promise<Source> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF] });
  if ((await input.getTracks()).length === 0) throw new Error('The MP4 has no index');
  const track = await input.getPrimaryVideoTrack();
  if (!track) throw mediaProblems.error('media-no-video', { file: file.name });
  if (!(await track.canDecode())) {
    const codec = (await track.getCodec()) ?? String(await track.getInternalCodecId());
    throw mediaProblems.error('media-codec', { file: file.name, codec });
  }

  const packets = new EncodedPacketSink(track).packets(undefined, undefined, {
    metadataOnly: true,
  });
  const times: { timestamp: number; duration: number }[] = [];
  for await (const { timestamp, duration } of packets) {
    // A trimmed clip keeps the frames before its start, only to decode the later ones.
    if (timestamp + duration > NUDGE_SECONDS || timestamp >= 0) times.push({ timestamp, duration });
  }
  if (times.length === 0) throw mediaProblems.error('media-no-video', { file: file.name });
  times.sort((a, b) => a.timestamp - b.timestamp);
  const delaysMs = times.map(
    ({ timestamp, duration }, at) =>
      ((times[at + 1]?.timestamp ?? timestamp + duration) - timestamp) * 1000,
  );

  return {
    info: {
      width: await track.getDisplayWidth(),
      height: await track.getDisplayHeight(),
      delaysMs,
    },
    async *frames(indexes) {
      const wanted = indexes.map((index) => (times[index]?.timestamp ?? 0) + NUDGE_SECONDS);
      for await (const sample of new VideoSampleSink(track).samplesAtTimestamps(wanted)) {
        if (!sample) throw new Error('A frame could not be decoded');
        try {
          yield (context, from, to) => sample.draw(context, ...sides(from), ...sides(to));
        } finally {
          sample.close();
        }
      }
    },
  };
}
