// Rebuilds the index of makers' own definition files: npm run maker-index -- INDEX.CSV
import { readFileSync, writeFileSync } from 'node:fs';
import { makerIndexText } from './maker-index-text';

const [csvFile] = process.argv.slice(2);
if (!csvFile) throw new Error('Name the CSV file: npm run maker-index -- INDEX.CSV');
const text = makerIndexText(readFileSync(csvFile, 'utf8'));
writeFileSync(new URL('../daemon/makers/index.json', import.meta.url), text);
