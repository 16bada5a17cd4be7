import { once } from 'node:events';
import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { SOCKET_PATH } from '../../protocol/contract/site';
import { startDaemon, type TestDaemon } from '../../tests/support/daemon';
import { memoryMb } from './memory';
import { type Row, skip } from './row';
import { connectTo, loadedIds, virtualArgs } from './virtual-daemon';

const REPLY_MS = 20;
const FLOOD_MS = 10_000;
const LARGE_BYTES = 2 ** 20;
/** What a sender keeps on its way, so that the daemon never runs out of calls. */
const BACKLOG_BYTES = 2 ** 18;

/** Sends `call` over and over, and comes back when it is dropped, until `signal` aborts. */
async function flood(
  { port }: TestDaemon,
  call: object,
  reads: boolean,
  signal: AbortSignal,
): Promise<void> {
  const text = JSON.stringify({ type: 'call', id: 1, ...call });
  while (!signal.aborted) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${SOCKET_PATH}`);
    // Being dropped is expected.
    socket.on('error', () => undefined);
    await once(socket, 'open');
    if (!reads) socket.pause();
    while (socket.readyState === WebSocket.OPEN && !signal.aborted) {
      for (let sent = 0; sent < BACKLOG_BYTES; sent += text.length) {
        if (socket.bufferedAmount < BACKLOG_BYTES) socket.send(text);
      }
      await breathe();
    }
    // It stays connected, so that its calls still wait when the daemon is told to stop.
    socket.resume();
  }
}

export async function measure(): Promise<Row[]> {
  if (process.platform !== 'linux') return skip("the daemon's memory is measured on Linux.");
  const daemon = await startDaemon(virtualArgs([REPLY_MS]));
  try {
    const [keyboard] = await loadedIds((await connectTo(daemon)).client, 1);
    const key = { keyboard, layer: 0, row: 0, col: 0, keycode: 'KC_A' };
    const small = { command: 'keymap.set', input: key };
    const file = { keyboard, fileName: 'large.json', text: 'x'.repeat(LARGE_BYTES) };
    const flooding = new AbortController();
    await Promise.all([
      flood(daemon, small, true, flooding.signal),
      flood(daemon, small, false, flooding.signal),
      flood(daemon, { command: 'layout.load', input: file }, true, flooding.signal),
      sleep(FLOOD_MS).then(() => flooding.abort()),
    ]);
    const peakMb = memoryMb(daemon.pid, 'VmHWM');
    const signalledMs = performance.now();
    const { code, stderr } = await daemon.stop();
    if (code !== 0) throw new Error(`The daemon ended with ${code}: ${stderr}`);
    const stopMs = performance.now() - signalledMs;
    return [
      { name: 'Flooded daemon, most memory', value: peakMb, unit: 'MB', target: 400 },
      { name: 'Flooded daemon, SIGTERM to exit', value: stopMs, unit: 'ms', target: 2000 },
    ];
  } finally {
    await daemon.stop();
  }
}
