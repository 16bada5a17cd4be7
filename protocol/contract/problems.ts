import { defineProblems } from '../problem';

export const hubProblems = defineProblems('hub', {
  'bad-message': 'The message could not be read: {{detail}}',
  'message-too-large': 'The message is larger than the limit of {{limitMb}} MB.',
  'message-too-deep': 'The message is nested deeper than the limit of {{limit}} levels.',
  'too-many-calls':
    'This was not done: a client may have {{limit}} calls or {{limitMb}} MB waiting. Wait for their answers, then try again.',
  'hub-busy':
    'This was not done: all clients together may have {{limit}} calls or {{limitMb}} MB waiting. Try again in a moment.',
  'unknown-command': 'There is no command "{{command}}".',
  'bad-input': 'Wrong input for {{command}}: {{detail}}',
  'not-allowed': 'This Keywright does not allow commands of the class "{{access}}".',
  'read-only':
    '{{name}} speaks a newer protocol than Keywright knows, so it is read-only. Allow changes on the Configure page to write to it anyway.',
  'not-a-keyboard': 'This is an opened file. That can only be done with a keyboard.',
  'no-keyboard': 'No keyboard "{{id}}" is plugged in.',
  'not-ready': '{{name}} is still connecting. Try again in a moment.',
  closed: 'The keyboard was closed before this could be done. Try again.',
  disconnected: 'The connection to Keywright was lost before this was confirmed.',
  'change-cut-off': 'A change was cut off before the keyboard confirmed it ({{command}}).',
  'needs-definition':
    'No definition was found for {{name}} ({{ids}}). Get its VIA JSON file from the maker, and drop it on the page or run "keywright definitions add FILE".',
  'wrong-matrix':
    "This keyboard is not wired as QMK's data says of {{name}} ({{rows}} rows, {{cols}} columns), so changes would land on the wrong keys. It is another model or revision: choose another, or use the maker's file.",
  'definition-fetch-failed': 'Fetching {{version}} definition failed: {{detail}}',
  'listing-failed': 'Could not list the keyboards: {{detail}}',
  'loading-failed': 'Loading device failed - retrying: {{detail}}',
  'retries-failed': 'All retries failed for attempting connection with device: {{detail}}',
});
