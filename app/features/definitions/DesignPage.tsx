import Button from '@mui/material/Button';
import { useNavigate } from '@remix-run/react';
import PlayIcon from 'lucide-react/icons/play';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Draft, placeOf } from '../../../protocol/hub/drafts';
import { call, selectKeyboard, useConnection } from '../../connection/store';
import { Waiting } from '../../ui/Boundary';
import { Dropdown, Toggle } from '../../ui/controls';
import { FileDrop } from '../../ui/FileDrop';
import { Icon } from '../../ui/Icon';
import { Message } from '../../ui/Message';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Row } from '../../ui/Rows';
import { attempt } from '../../ui/toasts';
import frame from '../../workbench/Workbench.module.css';
import { LayoutOptionRows } from '../layout-options/LayoutOptionRows';
import styles from './Design.module.css';
import { DraftList } from './DraftList';
import { DraftPicture } from './DraftPicture';
import { Flaws, RefusalAlert } from './Findings';
import { type Design, useDesign } from './use-design';
import { useZip } from './use-zip';
import { WarningDialog } from './WarningDialog';

interface PartProps {
  readonly design: Design;
}

export function DesignPage(): ReactNode {
  const { t } = useTranslation('design');
  const design = useDesign();
  return (
    <div className={frame.page}>
      <Stage design={design} />
      <div className={`${frame.dock} ${styles.columns}`}>
        <section aria-label={t('drafts')}>
          <Drafts design={design} />
        </section>
        {design.shown && (
          <section aria-label={t('view')}>
            <ViewControls design={design} />
          </section>
        )}
        {(design.shown || design.refusal) && (
          <section aria-label={t('check')} tabIndex={0} className={styles.check}>
            <Check design={design} />
          </section>
        )}
      </div>
      <WarningDialog />
    </div>
  );
}

function Stage({ design }: PartProps): ReactNode {
  const { t } = useTranslation('design');
  const isLost = useConnection(({ kind }) => kind === 'lost');
  const { shown, drafts, version } = design;
  if (!shown) {
    return (
      <div className={styles.empty}>
        {drafts || isLost ? (
          <Message title={drafts ? t('empty', { version }) : t('devices:waitingForDaemon')}>
            <p>{drafts ? t('emptyHint') : t('devices:startDaemon')}</p>
          </Message>
        ) : (
          <Waiting />
        )}
      </div>
    );
  }
  const { matrix, layouts } = shown.sketch;
  return (
    <>
      <div className={`${frame.header} ${styles.header}`}>
        <h1>{shown.name}</h1>
        <span>{shown.draft ? t('matrix', { ...matrix }) : t('notLoaded')}</span>
        {shown.draft && <TryButton draft={shown.draft} />}
      </div>
      <div className={frame.stage}>
        <DraftPicture
          name={shown.name}
          layouts={layouts}
          choices={design.choices}
          flaws={design.flaws}
          chosen={design.chosenFlaw}
          showsMatrix={design.showsMatrix}
        />
      </div>
    </>
  );
}

function TryButton({ draft }: { draft: Draft }): ReactNode {
  const { t } = useTranslation('design');
  const navigate = useNavigate();
  async function start(): Promise<void> {
    selectKeyboard((await call('definitions.tryDraft', placeOf(draft))).keyboard);
    navigate('/');
  }
  return (
    <Button
      variant="contained"
      title={t('tryHint')}
      startIcon={<Icon icon={PlayIcon} />}
      onClick={() => void attempt(start)}
    >
      {t('try')}
    </Button>
  );
}

function Drafts({ design }: PartProps): ReactNode {
  const { t } = useTranslation('design');
  const zip = useZip();
  async function load(given: readonly File[]): Promise<void> {
    const keyboards = Object.keys(useConnection.getState().hub?.keyboards ?? {});
    const files: File[] = [];
    for (const each of given) {
      const file = await zip.open(each, keyboards);
      if (!file) return;
      files.push(file);
    }
    await design.load(files);
  }
  return (
    <>
      {zip.dialog}
      <div className={styles.drop}>
        <FileDrop
          multiple
          hint={t('drop')}
          label={t('load')}
          onFiles={(files) => void attempt(() => load(files))}
        />
      </div>
      <Row label={t('useV2')}>
        {(labelId) => (
          <Toggle
            labelId={labelId}
            value={design.version === 'v2'}
            onChange={(isOn) => design.setVersion(isOn ? 'v2' : 'v3')}
          />
        )}
      </Row>
      <DraftList drafts={design.drafts ?? []} />
    </>
  );
}

function ViewControls({ design }: PartProps): ReactNode {
  const { t } = useTranslation('design');
  const { shown, drafts = [], version } = design;
  const offered = drafts
    .filter((draft) => draft.version === version)
    .map((draft) => ({ value: draft, label: draft.definition.name }));
  const draft = shown?.draft;
  return (
    <>
      {draft && (
        <Row label={t('shown')}>
          {(labelId) => (
            <Dropdown labelId={labelId} value={draft} choices={offered} onChange={design.show} />
          )}
        </Row>
      )}
      <Row label={t('showMatrix')} hint={design.showsMatrix && t('wireColors')}>
        {(labelId) => (
          <Toggle labelId={labelId} value={design.showsMatrix} onChange={design.setShowsMatrix} />
        )}
      </Row>
      <LayoutOptionRows
        labels={shown?.sketch.layouts.labels ?? []}
        choices={design.choices}
        onChange={design.chooseOption}
      />
    </>
  );
}

function Check({ design }: PartProps): ReactNode {
  const { refusal, shown, flaws } = design;
  // While a file is refused, findings about a different file would be taken for the refused one's.
  const hasFindings = shown && (!refusal || (refusal.drawn && flaws.length > 0));
  return (
    <>
      {refusal && (
        <RefusalAlert
          refusal={refusal}
          onUseAs={(version) => void design.load(refusal.files, version)}
          onClose={design.dismissRefusal}
        />
      )}
      {hasFindings && (
        <Flaws
          flaws={flaws}
          matrix={shown.sketch.matrix}
          chosen={design.chosenFlaw}
          onChoose={design.chooseFlaw}
        />
      )}
      {(refusal ?? shown?.draft)?.warnings?.map((problem, at) => (
        <ProblemAlert key={at} severity="warning" role="note" problem={problem} />
      ))}
    </>
  );
}
