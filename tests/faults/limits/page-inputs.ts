// Gives the file that it is started with to the page's readers, and prints what each says.
import { openAsBlob } from 'node:fs';
import { openSource } from '../../../app/media/decode/open';
import { readTextFile } from '../../../app/ui/read-file';
import { messageOf } from '../../../protocol/problem';

const file = new File([(await openAsBlob(process.argv[2]!)) as Blob], 'chosen');
for (const read of [() => readTextFile(file), () => openSource(file, ['PNG', 'GIF', 'MP4'])]) {
  console.log(await read().then(() => 'accepted', messageOf));
}
