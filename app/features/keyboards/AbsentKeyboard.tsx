import Button from '@mui/material/Button';
import KeyboardIcon from 'lucide-react/icons/keyboard';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { withoutFiles } from '../../../protocol/contract/open-file';
import { shownName } from '../../../protocol/contract/shown-name';
import { authorizeDevice } from '../../connection/authorize';
import { type Shown, withoutCopyNumber } from '../../connection/shown-keyboard';
import { selectKeyboard, useConnection } from '../../connection/store';
import { Icon } from '../../ui/Icon';
import { Message } from '../../ui/Message';
import { onFirstClick } from '../../ui/second-click';
import { OpenFiles } from '../editor/OpenFiles';
import NamesDialog from '../keyboard-names/NamesDialog';
import styles from './AbsentKeyboard.module.css';
import { Loader } from './Loader';

/** Takes the place of the keyboard that this tab was on, so that no click lands on another. */
export default function AbsentKeyboard({ shown }: { shown: Shown }): ReactNode {
  const { t } = useTranslation('keyboard-names');
  const kind = useConnection((state) => state.kind);
  const hub = useConnection((state) => state.hub);
  const [isNaming, setNaming] = useState(false);
  const keyboards = withoutFiles(hub?.keyboards);
  const twins = keyboards.filter(({ id }) => withoutCopyNumber(id) === withoutCopyNumber(shown.id));
  const isRead = (each: (typeof twins)[number]): boolean =>
    each.status === 'ready' ? each.label !== undefined : each.status !== 'connecting';
  if (!twins.every(isRead)) return <Loader isConnecting />;
  return (
    <Message title={t('absent.title', { replace: { name: shown.name ?? shown.id } })} mood="asleep">
      <p>{twins.length > 0 ? t('absent.twin') : t('absent.hint')}</p>
      <div role="group" aria-label={t('absent.others')} className={styles.others}>
        {keyboards.map((each) => (
          <Button
            key={each.id}
            variant="outlined"
            startIcon={<Icon icon={KeyboardIcon} />}
            // The second half of a double click was meant for what was here before.
            onClick={onFirstClick(() => selectKeyboard(each.id))}
          >
            {shownName(each, keyboards)}
          </Button>
        ))}
      </div>
      {twins.length > 0 && <Button onClick={() => setNaming(true)}>{t('menu')}</Button>}
      {kind === 'webhid' && (
        <Button onClick={() => void authorizeDevice()}>{t('devices:authorizeDevice')}</Button>
      )}
      <OpenFiles />
      {isNaming && <NamesDialog onClose={() => setNaming(false)} />}
    </Message>
  );
}
