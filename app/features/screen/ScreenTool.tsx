import Alert from '@mui/material/Alert';
import CircularProgress from '@mui/material/CircularProgress';
import FolderIcon from 'lucide-react/icons/folder';
import PlusIcon from 'lucide-react/icons/plus';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { ScreenFileType } from '../../../protocol/formats/device-config';
import { maxBytesOf, type ScreenConfig } from '../../../protocol/formats/screen-file';
import { useProblemText } from '../../i18n/use-problem-text';
import { fitRect } from '../../media/geometry';
import { FileTool } from '../../media/Tool';
import { Icon } from '../../ui/Icon';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { useFileDrop } from '../../ui/use-file-drop';
import type { PaneProps } from '../../workbench/pane';
import { SaveBar } from '../transfers/SaveBar';
import { useComposition, type Composition } from './composition';
import { TOOL_ICONS } from './icons';
import { Options } from './Options';
import { planOf } from './plan';
import { Preview } from './Preview';
import styles from './Screen.module.css';
import { CropStage, SlidesStage, ThemeStage } from './Stage';
import type { ToolName } from './tools';
import { useConversion } from './use-conversion';
import { useImport } from './use-import';

/** The file is often converted before Save is pressed, and "Processing" would only flicker. */
const PROCESSING_DELAY_MS = 300;
const [STILL_TYPES, CLIP_TYPES] = ['image/png,image/jpeg,image/bmp', 'image/gif,video/mp4'];

interface ScreenToolProps extends PaneProps {
  readonly screen: ScreenConfig;
  readonly tool: ToolName;
  readonly types: readonly [ScreenFileType, ...ScreenFileType[]];
  readonly isSaving: boolean;
  readonly onPreparing: (isPreparing: boolean) => void;
}

export function ScreenTool(props: ScreenToolProps): ReactNode {
  const { keyboard, screen, tool, types, isSaving } = props;
  const { t, i18n } = useTranslation('screen');
  const problemText = useProblemText();
  const [composition, change] = useComposition(keyboard.id, tool);
  const typeOf = ({ typeIndex }: Composition): ScreenFileType => types[typeIndex] ?? types[0];
  const type = typeOf(composition);
  // `selectedId` is left out, so that selecting an item does not convert the file again.
  const { media, crop, typeIndex, orientationIndex, shortening, slideshow, items } = composition;
  const plan = useMemo(
    () =>
      planOf(screen, tool, type, {
        media,
        crop,
        typeIndex,
        orientationIndex,
        shortening,
        slideshow,
        items,
      }),
    [screen, tool, type, media, crop, typeIndex, orientationIndex, shortening, slideshow, items],
  );
  const [conversion, getBytes] = useConversion(plan.job);
  const importer = useImport(tool, change);
  const disabled = isSaving || importer.isBusy;
  useFileDrop((dropped) => disabled || importer.importDropped(dropped));
  const [first] = media;
  const { view } = plan;
  const stage = { composition, change, view, disabled };
  const mostItems = screen.maxFgFileCount ?? 0;
  const problem = plan.problem ?? (conversion.status === 'failed' ? conversion.problem : undefined);

  function reshape(next: Partial<Composition>): void {
    const to = planOf(screen, tool, typeOf({ ...composition, ...next }), {
      ...composition,
      ...next,
    }).view;
    if (to.width === view.width && to.height === view.height) return change(next);
    const moved = items.map((item) => ({ ...item, rect: fitRect(item.rect, to) }));
    change({ ...next, crop: undefined, items: moved });
  }

  const chooser = { variant: 'outlined', disabled, onFiles: importer.importMedia } as const;
  const [used, most] = [plan.sizeBytes, maxBytesOf(screen)].map((bytes) =>
    bytes.toLocaleString(i18n.language),
  );
  const hasBudget = Boolean(screen.maxOutputSize && screen.maxOutputSize > 0) || tool === 'theme';
  return (
    <div className={styles.tool}>
      <div className={styles.bar}>
        {tool === 'slider' && (
          <FileTool label={t('importFolder')} icon={FolderIcon} takes="folder" {...chooser} />
        )}
        <FileTool
          label={t(`choose.${tool}`)}
          icon={TOOL_ICONS[tool === 'slider' ? 'image' : tool]}
          takes={tool === 'slider' ? 'files' : 'file'}
          accept={tool === 'image' || tool === 'slider' ? STILL_TYPES : CLIP_TYPES}
          {...chooser}
        />
        {tool === 'theme' && (
          <FileTool
            {...chooser}
            label={t('importForeground', { used: items.length, most: mostItems })}
            icon={PlusIcon}
            takes="files"
            accept={`${STILL_TYPES},${CLIP_TYPES}`}
            disabled={disabled || items.length >= mostItems}
            onFiles={(files) => importer.importItems(files, view, mostItems - items.length)}
          />
        )}
        {importer.isBusy && <CircularProgress size={18} aria-label={t('reading')} />}
        {first && tool !== 'slider' && (
          <span className={styles.source}>
            <b>{first.file.name}</b> {first.width} × {first.height}
          </span>
        )}
      </div>
      <div className={styles.workspace}>
        <div className={styles.stage}>
          {importer.refused.length > 0 && (
            <Alert
              severity="error"
              closeText={t('dismiss')}
              onClose={importer.dismiss}
              slotProps={{ message: { tabIndex: 0 } }}
            >
              {importer.refused.map((refused, at) => (
                <div key={at}>{problemText(refused)}</div>
              ))}
            </Alert>
          )}
          {problem && <ProblemAlert problem={problem} />}
          {tool === 'theme' && (first || items.length > 0) ? (
            <ThemeStage {...stage} />
          ) : !first ? (
            <div className={styles.empty}>
              <Icon icon={TOOL_ICONS[tool]} size={40} />
              {t(`empty.${tool}`)}
            </div>
          ) : tool === 'slider' ? (
            <SlidesStage {...stage} />
          ) : (
            <CropStage media={first} {...stage} />
          )}
        </div>
        <div className={styles.side}>
          <Preview {...{ screen, plan, conversion }} />
          <Options
            {...{ tool, types, type, composition, change, disabled, reshape }}
            frameCount={plan.frameCount}
          />
        </div>
      </div>
      <SaveBar
        keyboard={keyboard}
        kind="screen"
        tool={t(`tool.${tool}`)}
        content={[tool, media, crop, typeIndex, orientationIndex, shortening, slideshow, items]}
        isEmpty={media.length + items.length === 0}
        disabled={!plan.job || importer.isBusy}
        onPreparing={props.onPreparing}
        getBytes={async () => {
          await new Promise((resolve) => setTimeout(resolve, PROCESSING_DELAY_MS));
          return getBytes();
        }}
      >
        <span className={styles.budget} data-over={plan.sizeBytes > maxBytesOf(screen)}>
          {hasBudget ? t('budget', { used, most }) : first && t('bytes', { used })}
        </span>
      </SaveBar>
    </div>
  );
}
