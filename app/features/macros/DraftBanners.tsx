import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { useNavigate } from '@remix-run/react';
import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { macroFormatOf } from '../../../protocol/macros';
import { idIn, lastingId } from '../../connection/lasting-id';
import { selectKeyboard, useConnection } from '../../connection/store';
import { useHost } from '../../keycodes/host-layout';
import { selectPane } from '../../workbench/editing';
import { readContent, savedMacro } from './draft-script';
import {
  restoreDraft,
  type EditSession,
  type Draft,
  draftsOf,
  dropDraft,
  useEditSessions,
} from './drafts';
import { VersionsDialog } from './VersionsDialog';

/** Names the unsaved edits that no pane shows, and leads back to them. */
export default function DraftBanners(): ReactNode {
  return Object.entries(useEditSessions()).map(([id, session]) => (
    <SessionBanner key={id} {...{ id, session }} />
  ));
}

function SessionBanner({ id, session }: { id: string; session: EditSession }): ReactNode {
  const { t } = useTranslation('macros');
  const navigate = useNavigate();
  const host = useHost();
  const [shown, setShown] = useState<readonly Draft[]>();
  const found = useConnection(({ hub }) => hub?.keyboards[idIn(id)]);
  const keyboard = found?.status === 'ready' && lastingId(found) === id ? found : undefined;
  const isEditable = ({ slot }: Draft): boolean =>
    keyboard !== undefined && savedMacro(keyboard, slot.index) !== undefined;

  // A save that was cut off is finished by the next connection, without the editor.
  useEffect(() => {
    if (!keyboard) return;
    for (const draft of session.isOpen ? session.setAside : draftsOf(session)) {
      const { stored } = readContent(draft, macroFormatOf(keyboard), host);
      if (stored && stored.script === savedMacro(keyboard, draft.slot.index)) dropDraft(draft);
    }
  }, [keyboard, session, host]);

  function open(draft: Draft): void {
    restoreDraft(draft);
    // Switching keyboards resets the open pane, so the switch must be rendered before the pane is
    // selected.
    flushSync(() => selectKeyboard(idIn(id)));
    selectPane('macros');
    navigate('/');
  }

  const unseen = draftsOf(session).filter((draft) => !session.isOpen || !isEditable(draft));
  const [first] = unseen;
  if (!first) return null;
  const editable = unseen.find(isEditable);
  const names = [...new Set(unseen.map(({ slot }) => `M${slot.index}`))].join(', ');
  const title = t('unsaved.title', { names, keyboard: first.slot.keyboardName });
  const actions = (
    <>
      {editable && (
        <Button color="inherit" size="small" onClick={() => open(editable)}>
          {t('unsaved.open')}
        </Button>
      )}
      <Button color="inherit" size="small" onClick={() => setShown(unseen)}>
        {t('unsaved.show')}
      </Button>
    </>
  );
  return (
    <>
      <Alert
        severity="info"
        role="status"
        sx={{ borderRadius: 0, py: 0, flex: 'none', '& button': { whiteSpace: 'nowrap' } }}
        action={actions}
      >
        {title} {!keyboard && t('unsaved.away')}
      </Alert>
      {shown && (
        <VersionsDialog
          title={title}
          detail={t('unsaved.detail')}
          versions={shown.map(({ slot, script }) => ({ label: `M${slot.index}`, script }))}
          choices={[{ label: t('discard'), choose: () => shown.forEach(dropDraft) }]}
          onClose={() => setShown(undefined)}
        />
      )}
    </>
  );
}
