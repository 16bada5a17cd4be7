import {
  BUILT_IN_CONFIGS,
  parseConfigList,
  type DeviceConfig,
} from '../protocol/formats/device-config';
import { printError } from './cli/output';
import { readJsonFile } from './files';

/** The built-in configs, then those of `--configs`, which win. */
export async function loadConfigs(file: string | undefined): Promise<readonly DeviceConfig[]> {
  if (file === undefined) return BUILT_IN_CONFIGS;
  const { configs, skipped } = parseConfigList(file, await readJsonFile(file));
  for (const index of skipped) {
    printError(`${file}: skipped item [${index}], which lacks a vendorId or a productId.`);
  }
  return [...BUILT_IN_CONFIGS, ...configs];
}
