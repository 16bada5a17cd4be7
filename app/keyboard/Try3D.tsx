import Button from '@mui/material/Button';
import { Component, lazy, type ReactElement, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { toProblem } from '../../protocol/problem';
import { changeSettings } from '../settings/store';
import { Waiting } from '../ui/Boundary';
import { Keyboard2D } from './Keyboard2D';
import styles from './KeyboardView.module.css';
import type { PictureProps } from './props';
import { hasWebGl } from './webgl';

const Keyboard3D = lazy(() => import('./3d/Keyboard3D'));

type Fault =
  | { readonly cause: 'unsupported' | 'lost' }
  | { readonly cause: 'failed'; readonly detail: string };

function Note({ fault, onRetry }: { fault: Fault; onRetry: () => void }): ReactElement {
  const { t } = useTranslation('settings');
  return (
    <p className={styles.note}>
      <span role="alert">{t(`fallback.${fault.cause}`, { replace: fault })}</span>{' '}
      {fault.cause === 'lost' && (
        <Button size="small" onClick={onRetry}>
          {t('fallback.retry')}
        </Button>
      )}
      <Button size="small" onClick={() => changeSettings({ renderMode: '2D' })}>
        {t('fallback.keep')}
      </Button>
    </p>
  );
}

/** The picture in 3D, or else in 2D with a note that says why. */
export class Try3D extends Component<PictureProps, { fault?: Fault }> {
  override state: { fault?: Fault } = hasWebGl() ? {} : { fault: { cause: 'unsupported' } };

  static getDerivedStateFromError(error: unknown): { fault: Fault } {
    return { fault: { cause: 'failed', detail: toProblem(error).message } };
  }

  private readonly onContextLost = (): void => this.setState({ fault: { cause: 'lost' } });

  override render(): ReactNode {
    const { fault } = this.state;
    if (fault) {
      return (
        <>
          <Keyboard2D {...this.props} />
          <Note fault={fault} onRetry={() => this.setState({ fault: undefined })} />
        </>
      );
    }
    return (
      <Suspense fallback={<Waiting />}>
        <Keyboard3D {...this.props} onContextLost={this.onContextLost} />
      </Suspense>
    );
  }
}
