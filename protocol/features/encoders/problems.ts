import { defineProblems } from '../../problem';

export const encoderProblems = defineProblems('encoders', {
  'no-encoder-map':
    'Your current firmware does not support rotary encoders. Install the latest firmware for your device.',
  'encoder-not-taken':
    'The keyboard did not take the changes to encoder {{encoder}}, so it stays as it is.',
  'encoder-absent':
    'The keyboard keeps nothing for this knob. Its firmware was probably built for fewer knobs than its picture shows.',
  'no-such-encoder': 'There is no encoder {{encoder}}: {{name}} has {{count}}, counted from 0.',
});
