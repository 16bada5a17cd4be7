// Installs, builds and starts Keywright. Arguments go to its command line.
import { setUp } from './set-up.js';

setUp();
await import('../build/daemon/keywright.js');
