import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { fitInside, type Rect, type Size } from '../../media/geometry';
import type { Media } from '../../media/jobs';
import { Box } from './Box';
import type { ChangeComposition, Composition } from './composition';
import styles from './Screen.module.css';

export interface StageProps {
  readonly composition: Composition;
  readonly change: ChangeComposition;
  readonly view: Size;
  readonly disabled: boolean;
}

function Poster({ media: { poster }, opacity }: { media: Media; opacity?: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, poster.width, poster.height);
    context?.drawImage(poster, 0, 0);
  }, [poster]);
  return <canvas ref={canvas} width={poster.width} height={poster.height} style={{ opacity }} />;
}

function Board({
  area,
  hint,
  children,
}: {
  area: Size;
  hint: string;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <div className={styles.room}>
        <div className={styles.board} style={{ '--shape': area.width / area.height } as object}>
          {children}
        </div>
      </div>
      <p className={styles.hint}>{hint}</p>
    </>
  );
}

export function CropStage({
  media,
  composition,
  change,
  view,
  disabled,
}: StageProps & { media: Media }): ReactNode {
  const { t } = useTranslation('screen');
  return (
    <Board area={media} hint={t('hint.box')}>
      <Poster media={media} />
      <Box
        label={t('crop')}
        look="crop"
        rect={composition.crop ?? fitInside(media, view)}
        area={media}
        disabled={disabled}
        onChange={(crop) => change({ crop })}
      />
    </Board>
  );
}

export function ThemeStage({ composition, change, view, disabled }: StageProps): ReactNode {
  const { t } = useTranslation('screen');
  const [background] = composition.media;
  const place = (id: number, rect: Rect): void =>
    change({ items: composition.items.map((item) => (item.id === id ? { ...item, rect } : item)) });
  return (
    <Board area={view} hint={composition.items.length > 0 ? t('hint.box') : t('hint.theme')}>
      {background && <Poster media={background} />}
      {composition.items.map(({ id, media, rect, alpha }) => (
        <Box
          key={id}
          label={media.file.name}
          look={id === composition.selectedId ? 'selected' : 'plain'}
          area={view}
          {...{ rect, disabled }}
          onChange={(to) => place(id, to)}
          onFocus={() => change({ selectedId: id })}
          onDelete={() => change({ items: composition.items.filter((item) => item.id !== id) })}
        >
          <Poster media={media} opacity={alpha} />
        </Box>
      ))}
    </Board>
  );
}

export function SlidesStage({ composition, view }: StageProps): ReactNode {
  const { t } = useTranslation('screen');
  return (
    <ol tabIndex={0} aria-label={t('slides')} className={styles.slides}>
      {composition.media.map((media, at) => (
        <li key={at}>
          <div style={{ aspectRatio: view.width / view.height }}>
            <Poster media={media} />
          </div>
          {media.file.name}
        </li>
      ))}
    </ol>
  );
}
