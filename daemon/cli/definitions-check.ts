import { toCatalogForm } from '../../protocol/definitions/catalog-form';
import {
  checkDefinition,
  type DefinitionCheck,
  NO_USB_IDS,
} from '../../protocol/definitions/check';
import { toProblem } from '../../protocol/problem';
import { formatUsbIds, fromVendorProductId } from '../../protocol/usb-id';
import { readInputFile } from '../files';
import { printError, printJson, printLine, type ReportFlags } from './output';

export async function checkFiles(files: readonly string[], { json }: ReportFlags): Promise<void> {
  const reports: object[] = [];
  for (const file of files) {
    const check = await checkFile(file);
    if (!check.ok) process.exitCode = 1;
    if (json) reports.push(toReport(file, check));
    else printCheck(file, check);
  }
  if (json) printJson(reports);
}

async function checkFile(file: string): Promise<DefinitionCheck> {
  try {
    return checkDefinition(file, await readInputFile(file));
  } catch (error) {
    return { ok: false, errors: [toProblem(error)], warnings: [] };
  }
}

function toReport(file: string, check: DefinitionCheck): object {
  return {
    file,
    ok: check.ok,
    version: check.version ?? null,
    errors: check.errors.map(({ message }) => message),
    warnings: check.warnings.map(({ message }) => message),
    built: check.ok ? toCatalogForm(check.definition) : null,
  };
}

function printCheck(file: string, check: DefinitionCheck): void {
  if (check.ok) {
    const { name, vendorProductId } = check.definition;
    const ids = formatUsbIds(fromVendorProductId(vendorProductId));
    const kind = check.definition.vial ? 'Vial' : check.version;
    printLine(
      `${file}: ok (${kind}, ${name}, ${vendorProductId === NO_USB_IDS ? 'no USB ids' : ids})`,
    );
  } else printLine(`${file}: failed`);
  for (const { message } of check.errors) printError(`error: ${message}`);
  for (const { message } of check.warnings) printError(`warning: ${message}`);
}
