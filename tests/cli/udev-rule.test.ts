import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { udevCommands } from '../../protocol/link/udev';
import { tempFolder } from '../support/cli';
import { hasSmallDisk as canMount } from '../support/small-disk';
import { hasUmockdev } from '../support/umockdev';

/** Report descriptors. Both hold a zero byte, at which udev's own patterns would stop. */
const TYPING = '05010906A101050719E029E715002501950875018102C0';
const RAW_HID = '0660FF0961A1010962150026FF009520750881020963150026FF00952075089102C0';
const CONSOLE = '0631FF0974A1010975150026FF00952075088102C0';

const NODES = [
  { name: 'raw HID by cable', bus: '0003', ids: '4b57:0a1f', descriptor: RAW_HID },
  { name: 'typing by cable', bus: '0003', ids: '4b57:0a1f', descriptor: TYPING },
  { name: 'another model by cable', bus: '0003', ids: '4b57:0a20', descriptor: RAW_HID },
  { name: 'both by Bluetooth', bus: '0005', ids: '4b57:0a1f', descriptor: TYPING + RAW_HID },
  { name: 'typing by Bluetooth', bus: '0005', ids: '4b57:0a1f', descriptor: TYPING },
  { name: 'another model by Bluetooth', bus: '0005', ids: '4b57:0a20', descriptor: RAW_HID },
  { name: 'console by cable', bus: '0003', ids: '4b57:0a1f', descriptor: CONSOLE },
  { name: 'console by Bluetooth', bus: '0005', ids: '4b57:0a1f', descriptor: TYPING + CONSOLE },
];

function describeNode({ bus, ids, descriptor }: (typeof NODES)[number], n: number): string {
  const [vendor, product] = ids.split(':');
  const parent = `/devices/parent${n}`;
  const hid = `${parent}/${bus}:${ids.toUpperCase()}.000${n}`;
  const usb = `E: SUBSYSTEM=usb\nA: idVendor=${vendor}\nA: idProduct=${product}`;
  return [
    `P: ${hid}/hidraw/hidraw${n}\nE: SUBSYSTEM=hidraw\nL: device=../..`,
    `P: ${hid}\nE: SUBSYSTEM=hid\nH: report_descriptor=${descriptor}`,
    `P: ${parent}\n${bus === '0003' ? usb : 'E: SUBSYSTEM=bluetooth'}`,
    '',
  ].join('\n\n');
}

test.runIf(hasUmockdev && canMount).each([
  ['hidraw', ['raw HID by cable', 'both by Bluetooth']],
  ['console', ['console by cable']],
] as const)('the %s rule grants that node of that model alone', (kind, granted) => {
  const description = join(tempFolder(), 'devices.umockdev');
  writeFileSync(description, NODES.map(describeNode).join(''));
  // In this private mount namespace udev sees no rules but these, and writes to no real folder.
  // Its programs get the device's properties as their environment, which shows grep the mock.
  const script = `
    for folder in /etc/udev/rules.d /lib/udev/rules.d /run; do mount -t tmpfs tmpfs $folder; done
    echo 'ENV{LD_PRELOAD}="'$LD_PRELOAD'", ENV{UMOCKDEV_DIR}="'$UMOCKDEV_DIR'"' >/etc/udev/rules.d/00.rules
    sudo() { "$@" >/dev/null; }
    ${udevCommands(['4b57:0a1f'], kind).slice(0, -1).join('\n')}
    for n in ${[...NODES.keys()].join(' ')}; do
      udevadm test /sys/class/hidraw/hidraw$n >/run/output 2>&1
      grep -q '^TAGS=.*:uaccess:' /run/output && echo granted || echo closed
    done`;
  const args = ['-rm', 'umockdev-run', '-d', description, '--', 'sh', '-ec', script];
  const { stdout, stderr, status } = spawnSync('unshare', args, { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const verdicts = stdout.split('\n');
  expect(NODES.filter((_, n) => verdicts[n] === 'granted').map(({ name }) => name)).toEqual(
    granted,
  );
});
