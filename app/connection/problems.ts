import { defineProblems } from '../../protocol/problem';

export const connectionProblems = defineProblems('connection', {
  'storage-unavailable':
    "The browser's storage could not be opened: {{detail}}. Allow site data for this page; if a newer Keywright stored it, use that one.",
  'storage-full': "The browser's storage is full, so this was not stored. Free some disk space.",
  'offline-failed':
    'This page could not be kept for use without the desktop app: {{detail}}. Everything else works.',
});
