import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeEach } from 'vitest';
import { cleanUp } from './cli';

// A hub with a virtual keyboard runs on promises alone. Vitest fails the whole run when a worker
// has not read its messages for a minute, which a file of such tests can take on a busy machine.
beforeEach(() => setImmediate());

// Test files share a process, which must not keep the daemons and folders of earlier ones.
afterAll(cleanUp);
