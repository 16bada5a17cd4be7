// Gives the first keyboard's top left key a keycode: node remap.mjs [URL] [KEYCODE]
import { WebSocket } from 'ws';

const [url = 'http://127.0.0.1:6161', keycode = 'KC_ESC'] = process.argv.slice(2);
const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/ws`);
const send = (message) => socket.send(JSON.stringify(message));

function end(problem) {
  if (problem) console.error(problem);
  process.exitCode = problem ? 1 : 0;
  socket.close();
}

socket.on('error', (error) => end(error.message));
socket.on('open', () => send({ type: 'sync' }));
socket.on('message', (text) => {
  const message = JSON.parse(text);
  if (message.type === 'snapshot') {
    const keyboard = Object.values(message.state.keyboards).find((k) => k.status === 'ready');
    if (!keyboard) return end('No keyboard is ready.');
    const input = { keyboard: keyboard.id, layer: 0, row: 0, col: 0, keycode };
    send({ type: 'call', id: 1, command: 'keymap.set', input });
  } else if (message.type === 'result') {
    console.log(message.output.name);
    end();
  } else if (message.type === 'failure') {
    end(message.problem.message);
  }
});
