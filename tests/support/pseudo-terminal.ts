import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { NodeSerialAdapter } from '../../daemon/devices/node-serial';
import type { SerialAdapter } from '../../protocol/link/serial-adapter';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';

export const hasSocat = spawnSync('socat', ['-V']).status === 0;

/** The real serialport on a pseudo-terminal with a keyboard behind it. It lists nothing else. */
export async function serialOnTerminal(keyboard: VirtualKeyboard) {
  const socat = spawn('socat', ['-d', '-d', 'pty,raw,echo=0', 'stdio']);
  let name = '';
  await new Promise<void>((resolve, reject) => {
    socat.on('error', reject);
    createInterface(socat.stderr).on('line', (line) => {
      name = /PTY is (\S+)/.exec(line)?.[1] ?? name;
      if (line.includes('starting data transfer')) resolve();
    });
  });
  const close = () => void socat.kill();
  let output = Promise.resolve();
  keyboard.serial.listen({
    // The pauses keep the pieces of a reply apart.
    data(bytes) {
      output = output.then(() => {
        socat.stdin.write(bytes);
        return new Promise((resume) => setTimeout(resume, 1));
      });
    },
    lost: close,
  });
  socat.stdin.on('error', close);
  void (async () => {
    for await (const bytes of socat.stdout) await keyboard.serial.receive(bytes);
  })();

  const { vendorId, productId } = keyboard.board;
  const real = new NodeSerialAdapter();
  const info = { name, vendorId, productId };
  const serial: SerialAdapter = { list: async () => [info], open: (...args) => real.open(...args) };
  return { serial, info, close };
}
