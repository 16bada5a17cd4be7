import { defineProblems } from '../../problem';

export const configProblems = defineProblems('configs', {
  'configs-not-a-list':
    '{{file}} is not a list of device configs. It should look like [{ "vendorId": "0x514B", "productId": "0x4D02" }].',
  'config-invalid': '{{file}}: the device config is wrong at {{path}}: {{detail}}.',
});
