import { defineProblems } from '../problem';

/** For a service that is absent, or whose requests the firmware refuses after all. */
export const serviceProblems = defineProblems('actuation', {
  'no-actuation':
    'The firmware of {{name}} has no analog key settings. Install the latest firmware for your device.',
});
