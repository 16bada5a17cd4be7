import { setImmediate } from 'node:timers/promises';
import { beforeEach } from 'vitest';

// A hub with a virtual keyboard runs on promises alone. Vitest fails the whole run when a worker
// has not read its messages for a minute, which a file of such tests can take on a busy machine.
beforeEach(() => setImmediate());
