import { create } from 'zustand';
import type { Host } from '../../protocol/host-layouts';
import { useSettings } from '../settings/store';
import { showError } from '../ui/toasts';

type Choice =
  | { readonly status: 'us' | 'loading'; readonly id: string; readonly host?: undefined }
  | { readonly status: 'ready'; readonly id: string; readonly host: Host };

const useChoice = create<Choice>(() => ({ status: 'us', id: 'us' }));

/** The computer's layout; undefined for US, and until its table has loaded. */
export const useHost = (): Host | undefined => useChoice(({ host }) => host);

export const useIsHostLoading = (): boolean => useChoice(({ status }) => status === 'loading');

async function follow(): Promise<void> {
  const id = useSettings.getState().hostLayout;
  if (id === useChoice.getState().id) return;
  useChoice.setState({ status: id === 'us' ? 'us' : 'loading', id }, true);
  if (id === 'us') return;
  let host: Host | undefined;
  try {
    host = (await import('../../protocol/host-layouts')).hostOf(id);
  } catch (error) {
    showError(error);
  }
  if (id !== useChoice.getState().id) return;
  useChoice.setState(host ? { status: 'ready', id, host } : { status: 'us', id }, true);
}

useSettings.subscribe(() => void follow());
void follow();
