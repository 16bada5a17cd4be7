import envPaths from 'env-paths';
import { join } from 'node:path';

const platformFolders = envPaths('keywright', { suffix: '' });

export const DEFAULT_DATA_DIR = platformFolders.data;
/**
 * The locks lie outside the data folder, because processes with different data folders still share
 * the keyboards.
 */
export const DEVICE_LOCK_DIR = join(platformFolders.cache, 'locks');
