import { defineProblems } from '../../problem';

export const keychronProblems = defineProblems('keychron', {
  'unsafe-request':
    'Keywright did not send a request ({{request}}), because it is not known to be safe for this keyboard. Please report this.',
  'request-refused':
    'The keyboard refused the request ({{command}}). Unplug it, plug it in by cable, and try again.',
});
