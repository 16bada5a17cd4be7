import { version } from '../../package.json';

/** Page and daemon compare this when they connect. */
export const VERSION: string = version;
