import { defineProblems } from '../../problem';

export const zsaProblems = defineProblems('via', {
  'zsa-firmware':
    "This keyboard runs ZSA's own firmware, which is not VIA, so Keywright leaves it alone. Change its layout with ZSA's Oryx or Keymapp.",
});
