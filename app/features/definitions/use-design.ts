import { useMemo, useState } from 'react';
import { create } from 'zustand';
import type { Sketch } from '../../../protocol/definitions/sketch';
import type { DefinitionVersion } from '../../../protocol/definitions/types';
import { type Draft, draftKey, type DraftPlace, placeOf } from '../../../protocol/hub/drafts';
import { useProblemText } from '../../i18n/use-problem-text';
import { changeSettings, useSettings } from '../../settings/store';
import { showToast } from '../../ui/toasts';
import { importFiles, type Refusal } from './import-files';
import { type Flaw, review } from './review';
import { draftId, useDrafts } from './use-drafts';

interface View {
  readonly showsMatrix: boolean;
  readonly shownId?: string;
  /** Layout options, by the id of what is drawn. */
  readonly choices: Readonly<Record<string, readonly number[]>>;
}

/**
 * This state is kept outside the component, because trying a draft leads to the Configure page and
 * back.
 */
const useView = create<View>(() => ({ showsMatrix: false, choices: {} }));

const REFUSED_ID = 'refused';
const DEFAULT_CHOICES: readonly number[] = [];

export interface Design {
  readonly version: DefinitionVersion;
  /** The drafts of both versions. It is undefined until the hub has listed them. */
  readonly drafts?: readonly Draft[];
  readonly refusal?: Refusal;
  /** What is drawn: a draft, or a file that was refused. */
  readonly shown?: { readonly name: string; readonly sketch: Sketch; readonly draft?: Draft };
  readonly showsMatrix: boolean;
  readonly choices: readonly number[];
  readonly flaws: readonly Flaw[];
  readonly chosenFlaw?: Flaw;
  /** With `asVersion`, files of either version are taken, and that one is shown. */
  load(files: readonly File[], asVersion?: DefinitionVersion): Promise<void>;
  show(draft: Draft): void;
  setVersion(version: DefinitionVersion): void;
  setShowsMatrix(isOn: boolean): void;
  chooseOption(group: number, choice: number): void;
  chooseFlaw(flaw: Flaw | undefined): void;
  dismissRefusal(): void;
}

export function useDesign(): Design {
  const version = useSettings((settings) => settings.designDefinitionVersion);
  const drafts = useDrafts();
  const problemText = useProblemText();
  const view = useView();
  const [refusal, setRefusal] = useState<Refusal>();
  const [flaw, setFlaw] = useState<Flaw>();

  const offered = drafts?.filter((each) => each.version === version) ?? [];
  const draft = offered.find((each) => draftId(each) === view.shownId) ?? offered[0];
  const shown: Design['shown'] = refusal?.drawn
    ? { name: refusal.drawn.fileName, sketch: refusal.drawn.sketch }
    : draft && { name: draft.definition.name, sketch: draft.definition, draft };
  const sketch = shown?.sketch;
  const flaws = useMemo(() => (sketch ? review(sketch) : []), [sketch]);
  const id = shown?.draft ? draftId(shown.draft) : REFUSED_ID;
  const choices = view.choices[id] ?? DEFAULT_CHOICES;

  function changeChoices(changes: Iterable<readonly [number, number]>): void {
    const next = [...choices];
    for (const [group, choice] of changes) next[group] = choice;
    useView.setState({ choices: { ...view.choices, [id]: next } });
  }

  function show(next: DraftPlace): void {
    setRefusal(undefined);
    useView.setState({ shownId: draftKey(next) });
    if (next.version !== version) changeSettings({ designDefinitionVersion: next.version });
  }

  return {
    version,
    drafts,
    refusal,
    shown,
    showsMatrix: view.showsMatrix,
    choices,
    flaws,
    chosenFlaw: flaws.find((each) => each === flaw),
    async load(files, asVersion) {
      const result = await importFiles(files, asVersion ? undefined : version);
      // A new file may have other options than the one whose place it takes.
      useView.setState({ choices: {} });
      if (result.status === 'refused') return setRefusal(result);
      const first = result.drafts.find((each) => each.version === asVersion) ?? result.drafts[0];
      if (first) show(first);
      const news = result.drafts.flatMap(({ replacement, caveat }) =>
        [replacement ?? [], caveat ?? []].flat(),
      );
      if (news.length > 0) {
        showToast({ severity: 'info', text: news.map(problemText).join(' ') });
      }
    },
    show: (next) => show(placeOf(next)),
    setVersion(designDefinitionVersion) {
      setRefusal(undefined);
      changeSettings({ designDefinitionVersion });
    },
    setShowsMatrix: (showsMatrix) => useView.setState({ showsMatrix }),
    chooseOption(group, choice) {
      setFlaw(undefined);
      changeChoices([[group, choice]]);
    },
    chooseFlaw(next) {
      setFlaw(next);
      if (next) changeChoices(next.choices);
    },
    dismissRefusal: () => setRefusal(undefined),
  };
}
