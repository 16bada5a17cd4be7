import Button from '@mui/material/Button';
import WandIcon from 'lucide-react/icons/wand';
import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundary } from '../../ui/Boundary';
import { Icon } from '../../ui/Icon';
import type { PaneProps } from '../../workbench/pane';

const RecipesDialog = lazy(() => import('./RecipesDialog'));

/** In a narrow window the header has room for the icon alone. */
const STYLE = {
  flex: 'none',
  gap: 0.75,
  minWidth: 0,
  px: 1,
  '& span': { '@media (width < 900px)': { display: 'none' } },
};

export function RecipesButton({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('recipes');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        aria-haspopup="dialog"
        aria-label={t('title')}
        title={t('hint')}
        sx={STYLE}
        onClick={() => setOpen(true)}
      >
        <Icon icon={WandIcon} />
        <span>{t('title')}</span>
      </Button>
      {isOpen && (
        <Boundary fallback={null}>
          <RecipesDialog keyboard={keyboard} onClose={() => setOpen(false)} />
        </Boundary>
      )}
    </>
  );
}
