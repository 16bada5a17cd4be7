import manifest from '../../package.json' with { type: 'json' };

/** Page and daemon compare this when they connect. */
export const VERSION: string = manifest.version;
