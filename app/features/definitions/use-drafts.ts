import { useEffect, useState } from 'react';
import { type Draft, draftKey, placeOf } from '../../../protocol/hub/drafts';
import { hasCode } from '../../../protocol/problem';
import { useConnection } from '../../connection/store';
import { showError } from '../../ui/toasts';

export const draftId = (draft: Draft): string => draftKey(placeOf(draft));

/** The hub's drafts, whoever changes them. Undefined without a hub, and until it has answered. */
export function useDrafts(): readonly Draft[] | undefined {
  const client = useConnection((state) => state.client);
  const revision = useConnection(({ hub }) => hub?.draftsRevision);
  const [drafts, setDrafts] = useState<readonly Draft[]>();
  useEffect(() => {
    let isCurrent = true;
    client?.call('definitions.listDrafts', {}).then(
      (listed) => isCurrent && setDrafts(listed),
      (error: unknown) => {
        if (hasCode(error, 'disconnected')) return;
        showError(error);
        setDrafts((known) => known ?? []);
      },
    );
    return () => void (isCurrent = false);
  }, [client, revision]);
  return client && drafts;
}
