import { defineProblems } from '../../protocol/problem';

export const storeProblems = defineProblems('store', {
  'sqlite-unavailable':
    'The SQLite module did not load: {{detail}}. Run "npm rebuild better-sqlite3" in {{folder}}. npm 12 skips that; there, run "npm run install" in {{module}}. Or uninstall Keywright and install it again on Node 22.14 or later, where SQLite needs no such step.',
  'sqlite-needs-newer-node':
    'The SQLite module did not load: its version {{version}} needs Node 22.14 or later, and this is {{node}}. Update Node. To stay on Node 20, uninstall Keywright and install it again there, with npm 10 or 11.',
  'sqlite-binary-unfit':
    'The SQLite module did not load: {{detail}}. Uninstall Keywright and install it again. If that fails too, no ready-made SQLite fits this system: run "npm run build-release" in {{module}}, which needs Python and a C++ compiler.',
  'database-newer':
    '{{path}} was written by a newer Keywright (format {{found}}; this one knows {{known}}) and was left untouched. Update Keywright, or choose another folder with --data-dir.',
  'database-read-only':
    '{{path}} cannot be written. Give yourself write permission on it and its folder, or choose another folder with --data-dir.',
  'database-disk-full':
    '{{path}} cannot be written because the disk is full. Free some space and try again.',
  'database-corrupt': '{{path}} is damaged, and could not be restored from a backup.',
  'database-busy':
    '{{path}} is locked by another program. Close that program or wait for it, then try again.',
  'database-failed':
    '{{path}} could not be used. Check the disk, or choose another folder with --data-dir. ({{detail}})',
  'data-dir-not-folder':
    '{{path}} cannot hold data because a file is in the way. Choose a folder with --data-dir.',
  'reading-backup': 'Stored data is read from a backup for now.',
  'reading-nothing': 'No stored data can be read for now.',
  'backup-failed': 'No new backup of the database could be made.',

  'database-set-aside': "Keywright's database was damaged, and is set aside as {{kept}}.",
  'database-deleted':
    '{{path}} was deleted, and Keywright has put it back. To start afresh, stop Keywright and delete all of {{folder}}.',
  'database-replaced':
    '{{path}} was replaced while Keywright was running. The old records were added to the new file.',
  'nothing-lost': 'Every snapshot, draft and setting was restored.',
  'lost-since':
    'A backup was restored, but snapshots, drafts and settings from after {{time}} may be missing.',
  'no-backup':
    'There was no good backup. What could be read was restored, but some snapshots, drafts and settings may be missing. Your keyboards keep their layouts.',

  'copy-remains': 'What you deleted may still be in {{path}}.',
  'database-being-read':
    'Another program is reading {{path}}. Close it, and Keywright clears the rest by itself.',
  'kept-in-damaged':
    'What you deleted may still be in {{path}}. Keywright never deletes a damaged database that it has set aside, so delete that yourself.',

  'add-it-yourself':
    'You can also add the definition yourself with "keywright definitions add FILE".',
  'upstream-invalid':
    'The catalog sent a definition that cannot be used. Add the vendor\'s file with "keywright definitions add FILE". ({{detail}})',
  'upstream-mismatch':
    '{{url}} holds the definition of another keyboard or version ({{version}}, {{ids}}). Add the vendor\'s file with "keywright definitions add FILE".',
  'upstream-no-index':
    '{{url}} is not a list of supported keyboards. Check that --definitions-url points to a catalog.',
  'upstream-web-page':
    '{{url}} answered with a web page. If this network needs a login, open a browser and log in; otherwise check --definitions-url.',
  'maker-file-gone':
    '{{maker}} no longer has its definition at {{url}}. Get the JSON file from its support site, and add that.',
  'maker-wrong-file':
    '{{url}} is not the file that {{maker}} published, so it was not used. If this network needs a login, open a browser and log in.',
  'refresh-failed': 'The stored definition of {{name}} was not updated, and stays in use.',
  'refresh-other-matrix':
    'The published one now has a {{new}} matrix in place of {{old}}, so it may be for other firmware. To take it, run "keywright definitions sync".',
  'sync-web-pages':
    '{{url}} answered with a web page for {{pages}} of {{listed}} keyboards. If this network needs a login, open a browser and log in.',
  'sync-lacking': '{{url}} gave no usable file for {{lacking}} of {{listed}} keyboards.',
  'sync-offline':
    'The catalog cannot be synced with --offline. Leave that out, or use "keywright definitions import".',
  'sync-interrupted':
    'The sync is incomplete; what was fetched ({{stored}}) is kept, and the next sync goes on from there. {{detail}}',
  'sync-empty':
    '{{url}} has no usable definitions, so nothing was stored. Check --definitions-url.',

  'import-not-archive':
    '{{path}} is not a folder or a complete .tar.gz archive, so nothing was imported. Download it again or unpack it; for one definition use "keywright definitions add FILE". ({{detail}})',
  'import-too-large':
    '{{path}} is over the limit of {{limitMb}} MB unpacked, so nothing was imported. Import only the folders with definitions.',
  'import-empty':
    '{{path}} holds no usable definition, so nothing was imported. Use "keywright definitions check FILE" to see what is wrong with a file.',
  'import-duplicate':
    '{{file}}: {{other}} already has the USB ids {{ids}} in {{version}}. To use this file instead, add it with "keywright definitions add".',
});
