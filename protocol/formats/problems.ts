import { defineProblems } from '../problem';

export const formatProblems = defineProblems('formats', {
  'file-too-large':
    '{{file}}: the file is over the limit of {{limitMb}} MB. Check that it is the right file.',
  'file-empty': '{{file}}: the file is empty. Download or save it again.',
  'file-not-utf8':
    '{{file}}: the file is not UTF-8 text. Check that it is the right file, then open it in a text editor and save it as UTF-8.',
  'file-is-archive':
    '{{file}}: this is a compressed archive. Unpack it and use the JSON file inside.',
  'zip-unreadable':
    '{{file}}: the zip archive is damaged, has a password, or is packed in a way that Keywright does not read. Download it again, or unpack it and use the JSON file inside.',
  'zip-too-large':
    '{{file}}: its JSON files unpack to more than the limit of {{limitMb}} MB. Unpack it and use the one that you need.',
  'zip-too-many':
    '{{file}}: it holds more than the limit of {{limit}} files. Unpack it and use the one that you need.',
  'json-too-deep':
    '{{file}} line {{line}}: nesting is over the limit of {{limit}} levels. Check that it is the right file.',
  'json-cut-short':
    '{{file}} line {{line}}: the JSON ends too early. Add the missing closing bracket, or download the file again.',
  'json-comma':
    '{{file}} line {{line}}, column {{column}}: the JSON lacks a comma or a closing bracket before {{found}}. Add it.',
  'json-string':
    '{{file}} line {{line}}, column {{column}}: a JSON text is not closed or has a bad escape. End it with " on the same line; write a backslash as \\\\, a tab as \\t and a line break as \\n.',
  'json-trailing':
    '{{file}} line {{line}}, column {{column}}: {{found}} comes after the end of the JSON. Remove it, or the bracket that closes too early.',
  'json-syntax':
    '{{file}} line {{line}}, column {{column}}: {{found}} is not valid JSON here. Put names and texts in straight double quotes, and check the colons, commas and brackets.',
});
