import { defineProblems } from '../../protocol/problem';

export const mediaProblems = defineProblems('media', {
  'media-other-type': '{{file}} holds {{kind}} data. Choose one of these: {{wanted}}.',
  'media-unknown-type': '{{file}} is not a picture or a video. Choose one of these: {{wanted}}.',
  'media-damaged':
    '{{file}} is damaged, or is a kind of {{kind}} that this browser cannot read. Export it again.',
  'media-no-video': '{{file}} has no video in it. Choose another file.',
  'media-codec':
    '{{file}} uses the video codec {{codec}}, which this browser cannot decode. Convert it to H.264 or GIF, or use another browser.',
  'media-worker': 'The converter did not start. Check that Keywright is running, then try again.',
  'process-failed': 'Failed to process.',
});
