import Alert from '@mui/material/Alert';
import LinearProgress from '@mui/material/LinearProgress';
import DownloadIcon from 'lucide-react/icons/download';
import FileIcon from 'lucide-react/icons/file';
import ImageIcon from 'lucide-react/icons/image';
import SendIcon from 'lucide-react/icons/send';
import VideoIcon from 'lucide-react/icons/video';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import AlertTitle from '@mui/material/AlertTitle';
import { LIMITS_MB } from '../../../protocol/features/transfers/kinds';
import type { DeviceConfig } from '../../../protocol/formats/device-config';
import { shareAddressOf } from '../../../protocol/formats/device-config/share-address';
import {
  encodeTabml,
  maxFramesOf,
  parseTabml,
  tabmlFileName,
} from '../../../protocol/formats/tabml';
import { toProblem, type Problem } from '../../../protocol/problem';
import { useProblemText } from '../../i18n/use-problem-text';
import { ANY_IMAGE, CLIPS } from '../../media/jobs';
import { runJob } from '../../media/run-job';
import { FileTool, Tool } from '../../media/Tool';
import { downloadBlob } from '../../ui/download';
import { readFileBytes } from '../../ui/read-file';
import type { Editor } from './editor';
import styles from './LightMatrix.module.css';
import { animationOf, type Drawing, drawingOf, setPixels } from './model';
import { shareFile } from './share';

const SUCCESS_MS = 3000;

type FileStatus =
  | { readonly status: 'idle' | 'importing' | 'sharing' | 'shared' }
  /** The note that a clip was shortened shows only while the editor still holds these frames. */
  | { readonly status: 'shortened'; readonly frames: Drawing['frames'] }
  | { readonly status: 'failed'; readonly problem: Problem; readonly title?: string };

interface FileToolsProps {
  readonly editor: Editor;
  readonly config: DeviceConfig;
  readonly disabled: boolean;
}

export function FileTools({ editor, config, disabled }: FileToolsProps): ReactNode {
  const { t } = useTranslation('light-matrix');
  const problemText = useProblemText();
  const [fileStatus, setFileStatus] = useState<FileStatus>({ status: 'idle' });
  const { matrix, fps } = editor.drawing;
  const size = { width: matrix.cols, height: matrix.rows };
  const maxFrames = maxFramesOf(matrix);
  const address = shareAddressOf(config);
  const isBusy = fileStatus.status === 'importing' || fileStatus.status === 'sharing';
  const name = tabmlFileName(matrix);
  const toFile = (): File =>
    new File([encodeTabml(animationOf(editor.drawing))], name, {
      type: 'application/octet-stream',
    });

  useEffect(() => {
    if (fileStatus.status !== 'shared') return;
    const timer = setTimeout(() => setFileStatus({ status: 'idle' }), SUCCESS_MS);
    return () => clearTimeout(timer);
  }, [fileStatus]);

  const importWith =
    (read: (file: File) => Promise<FileStatus | undefined>) =>
    ([file]: [File, ...File[]]): void => {
      setFileStatus({ status: 'importing' });
      read(file).then(
        (result) => setFileStatus(result ?? { status: 'idle' }),
        (error: unknown) => setFileStatus({ status: 'failed', problem: toProblem(error) }),
      );
    };

  const importImage = importWith(async (file) => {
    const { frames } = await runJob('lights', { file, accept: ANY_IMAGE, size, fps, maxFrames: 1 });
    for (const pixels of frames) editor.edit((now) => setPixels(now, pixels));
    return undefined;
  });

  const importVideo = importWith(async (file) => {
    const clip = await runJob('lights', { file, accept: CLIPS, size, fps, maxFrames });
    const drawing = drawingOf(matrix, { fps, frames: clip.frames });
    editor.edit(() => drawing);
    return clip.isShortened ? { status: 'shortened', frames: drawing.frames } : undefined;
  });

  const importFile = importWith(async (file) => {
    const bytes = await readFileBytes(file, LIMITS_MB.lights * 2 ** 20);
    const animation = parseTabml(file.name, bytes, matrix);
    editor.edit(() => drawingOf(matrix, animation));
    return undefined;
  });

  function share(to: URL): void {
    setFileStatus({ status: 'sharing' });
    shareFile(to, toFile()).then(
      () => setFileStatus({ status: 'shared' }),
      (error: unknown) =>
        setFileStatus({ status: 'failed', problem: toProblem(error), title: t('shareFailed') }),
    );
  }

  const isOff = disabled || isBusy;
  const dismiss = { closeText: t('dismiss'), onClose: () => setFileStatus({ status: 'idle' }) };
  return (
    <div role="group" aria-label={t('files')} className={styles.files}>
      {config.matrixLighting?.importEnable && (
        <>
          <FileTool
            label={t('importImage')}
            icon={ImageIcon}
            accept="image/*"
            disabled={isOff}
            onFiles={importImage}
          />
          <FileTool
            label={t('importVideo')}
            icon={VideoIcon}
            accept="video/mp4,image/gif"
            disabled={isOff}
            onFiles={importVideo}
          />
        </>
      )}
      <FileTool label={t('importFile')} icon={FileIcon} disabled={isOff} onFiles={importFile} />
      <Tool
        label={t('download')}
        icon={DownloadIcon}
        onClick={() => downloadBlob(name, toFile())}
      />
      {address && (
        <>
          <Tool
            label={t('share')}
            icon={SendIcon}
            disabled={isBusy}
            onClick={() => share(address)}
          />
          <small>{t('sharesWith', { host: address.host })}</small>
        </>
      )}
      <div className={styles.fileStatus}>
        {isBusy && <LinearProgress aria-label={t('working')} />}
        {fileStatus.status === 'shared' && <Alert>{t('shareSuccess')}</Alert>}
        {fileStatus.status === 'shortened' && fileStatus.frames === editor.drawing.frames && (
          <Alert severity="info" {...dismiss}>
            {t('shortened', { frames: maxFrames })}
          </Alert>
        )}
        {fileStatus.status === 'failed' && (
          <Alert severity="error" {...dismiss}>
            {fileStatus.title && <AlertTitle>{fileStatus.title}</AlertTitle>}
            {problemText(fileStatus.problem)}
          </Alert>
        )}
      </div>
    </div>
  );
}
