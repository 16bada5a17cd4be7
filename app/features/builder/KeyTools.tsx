import Button from '@mui/material/Button';
import BlocksIcon from 'lucide-react/icons/blocks';
import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { Boundary } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import type { SeveralKeys } from './BuilderDialog';
import { PressKeyButton } from './PressKeyButton';

const BuilderDialog = lazy(() => import('./BuilderDialog'));

interface KeyToolsProps {
  readonly keycodes: Keycodes;
  /** The selected key's keycode. */
  readonly current?: number;
  readonly several?: SeveralKeys;
  /** Runs an action if a key is selected, and otherwise asks for one. */
  readonly whenSelected: (act: () => void) => void;
  readonly onPick: (value: number) => void;
}

/**
 * The buttons beside the palette's search: press a key to assign it, or build a combined keycode.
 */
export function KeyTools(props: KeyToolsProps): ReactNode {
  const { keycodes, current, several, whenSelected, onPick } = props;
  const { t } = useTranslation('builder');
  const [isBuilding, setBuilding] = useState(false);
  return (
    <>
      <PressKeyButton guard={whenSelected} onKey={onPick} />
      <Button
        size="small"
        startIcon={<Icon icon={BlocksIcon} size={18} />}
        aria-haspopup="dialog"
        sx={{ flex: 'none' }}
        onClick={() => whenSelected(() => setBuilding(true))}
      >
        {t('open')}
      </Button>
      {isBuilding && (
        <Boundary fallback={null}>
          <BuilderDialog
            {...{ keycodes, current, several }}
            onConfirm={onPick}
            onClose={() => setBuilding(false)}
          />
        </Boundary>
      )}
    </>
  );
}
