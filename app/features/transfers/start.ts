import { type FileToSend, sendFile } from '../../../protocol/client/send-file';
import { transferProblems } from '../../../protocol/features/transfers/problems';
import { hubProblems } from '../../../protocol/contract/problems';
import { useConnection } from '../../connection/store';
import { choosePort } from './choose-port';
import { usePageTransfers } from './store';

/** Resolves once the job has started. A refusal throws, and then nothing was sent. */
export async function startTransfer(file: FileToSend): Promise<void> {
  const { keyboard, kind } = file;
  const { client, hub } = useConnection.getState();
  const { upload } = usePageTransfers.getState();
  if (!client) throw hubProblems.error('disconnected');
  if (upload) {
    const name = hub?.keyboards[upload.keyboard]?.name ?? upload.keyboard;
    throw transferProblems.error('transfer-running', { name });
  }
  usePageTransfers.setState({ upload: { keyboard, kind } });
  try {
    // A refusal must not stand beside the success of the transfer before it.
    await client.call('transfers.dismiss', { target: keyboard });
    await sendFile(client, { ...file, port: file.port ?? (await choosePort(keyboard, kind)) });
  } finally {
    usePageTransfers.setState({ upload: undefined });
  }
}
