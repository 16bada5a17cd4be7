import { defineProblems } from '../../problem';

export const kioskProblems = defineProblems('kiosk', {
  'not-a-kiosk': 'This needs a kiosk. Start one with "keywright serve --kiosk".',
  'no-pin': 'No staff PIN is set yet. Run "keywright kiosk setup" on this computer.',
  'bad-pin': 'A PIN has 4 to 12 digits.',
  'wrong-pin': 'That PIN is wrong.',
  'pin-locked': 'Too many wrong PINs. Try again in {{minutes}} min.',
  'staff-only': 'This is for staff. Enter the PIN first.',
  'no-record': 'That record no longer exists.',
});
