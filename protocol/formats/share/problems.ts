import { defineProblems } from '../../problem';

/** None of them quotes a link, since problems are shown, logged and passed on. */
export const shareProblems = defineProblems('share', {
  'link-cut-off':
    'This link is cut off: its layout has {{found}} of its {{length}} characters. Copy the whole link, or ask for it again.',
  'link-no-layout':
    'This link is cut off before its layout begins. Copy the whole link, or ask for it again.',
  'link-damaged':
    'This link is damaged: characters are missing or were changed on the way. Copy the whole link, or ask for it again.',
  'link-unreadable':
    'This link is whole, but holds no layout that this Keywright can read. Update Keywright, or ask for a layout file.',
  'link-newer':
    'This link was made by a newer Keywright (format {{version}}). Update Keywright, or ask for a layout file.',
  'link-too-long':
    'This link is over the limit of {{limit}} characters, so Keywright did not make it. Ask for a layout file.',
  'link-too-large':
    'This link unpacks to more than the limit of {{limitKb}} kB, so Keywright did not make it. Ask for a layout file.',
  'link-several': 'This text has more than one share link. Give one at a time.',
  'link-other-address':
    'This address has no layout in it, and Keywright never fetches an address. If it leads to a layout file, download that and load the file.',
  'link-none': 'This is not a share link. Paste the whole link that Keywright made.',
  'link-overfull': 'This layout is too large for a link. Save it as a file, and send that.',
  'link-unknown-member':
    'The link leaves out "{{member}}", which this version of Keywright does not know.',
  'site-invalid':
    'This is not the address of a site. Give one such as {{example}}, with nothing after the host.',
  'at-named-key': 'Layer {{layer}}, key {{row}},{{col}} ({{name}}):',
  'at-setting': '{{label}}:',
  'at-keystroke': 'Layer {{layer}}, dynamic keystroke of key {{row}},{{col}}:',
  'risky-boot':
    'This stops the keyboard and readies it for new firmware ({{code}}). It types nothing until it is plugged in again.',
  'risky-reboot': 'This restarts the keyboard ({{code}}).',
  'risky-erase': 'This erases the layout and all else that the keyboard has stored ({{code}}).',
  'risky-make': 'This types and runs a command that builds or flashes firmware ({{code}}).',
  'risky-custom':
    'By its name, this may reset the keyboard or ready it for new firmware ({{code}}).',
  'risky-more': 'More keys that reset or reflash the keyboard: {{count}}.',
});
