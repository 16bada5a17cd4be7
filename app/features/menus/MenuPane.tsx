import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPath } from '../../../protocol/definitions/findings';
import { MenuModel } from '../../../protocol/definitions/menus/model';
import type { Menu } from '../../../protocol/definitions/menus/types';
import { definitionProblems } from '../../../protocol/definitions/problems';
import { run } from '../../connection/store';
import { translateLabel } from '../../i18n/labels';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Rows } from '../../ui/Rows';
import { SideTabs } from '../../ui/SideTabs';
import { useOnFocus } from '../../ui/use-on-focus';
import type { PaneProps } from '../../workbench/pane';
import { CustomFeatures } from './CustomFeatures';
import styles from './Menus.module.css';
import { SectionRows } from './SectionRows';

const MAX_SHOWN_FAULTS = 20;

export default function MenuPane({ keyboard, menuId }: PaneProps & { menuId: string }): ReactNode {
  const { t } = useTranslation('menus');
  const { id, definition, firmwareVersion, lightingLimits, menuValues = {} } = keyboard;
  const model = useMemo(
    () => new MenuModel(definition, firmwareVersion, lightingLimits),
    [definition, firmwareVersion, lightingLimits],
  );
  const [chosenId, setChosenId] = useState<string>();

  // Keys such as RGB_MOD and other programs change values without telling us, so they are read
  // again whenever the window gets the focus.
  useOnFocus(
    useCallback(() => void run('menus.refresh', { keyboard: id, menu: menuId }), [id, menuId]),
  );

  const menu = model.menus.find((each) => each.id === menuId);
  if (!menu) return null;
  if (menu.kind === 'custom-features') return <CustomFeatures {...{ keyboard, menu }} />;

  const tabs = menu.sections
    .map((section, at) => ({ section, id: String(at), label: translateLabel(t, section.label) }))
    .filter(({ section }) => model.isShown(section, menuValues));
  const tab = tabs.find((each) => each.id === chosenId) ?? tabs[0];
  const section = tab?.section;
  const isLoading = model
    .readable([{ ...menu, sections: section ? [section] : [] }])
    .some(({ slot }) => !(slot.address in menuValues));
  const isEmpty =
    !section?.hasClock && !section?.controls.some((control) => model.isShown(control, menuValues));

  const rows = (
    <Rows key={tab?.id}>
      {isLoading || isEmpty || !section ? (
        <p className={styles.notice}>{isLoading ? t('common:loading') : t('empty')}</p>
      ) : (
        <SectionRows {...{ keyboard, model, section }} />
      )}
      <Faults {...{ keyboard, menu }} />
    </Rows>
  );
  if (!tab) return rows;
  return (
    <SideTabs
      label={translateLabel(t, menu.label)}
      tabs={tabs}
      value={tab.id}
      onChange={setChosenId}
    >
      {rows}
    </SideTabs>
  );
}

function Faults({ keyboard, menu }: PaneProps & { menu: Menu }): ReactNode {
  const file = keyboard.definition.fileName ?? keyboard.name;
  return menu.faults.slice(0, MAX_SHOWN_FAULTS).map(({ code, path, params }, at) => {
    const problem = definitionProblems.problem(code, { file, path: formatPath(path), ...params });
    return <ProblemAlert key={at} severity="warning" problem={problem} />;
  });
}
