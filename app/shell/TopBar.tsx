import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import { NavLink } from '@remix-run/react';
import BookOpenIcon from 'lucide-react/icons/book-open';
import CodeXmlIcon from 'lucide-react/icons/code-xml';
import MessageSquareIcon from 'lucide-react/icons/message-square';
import MicrochipIcon from 'lucide-react/icons/microchip';
import MoonIcon from 'lucide-react/icons/moon';
import SunIcon from 'lucide-react/icons/sun';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MANUAL_PATH } from '../../protocol/contract/site';
import { useConnection } from '../connection/store';
import { ErrorsIcon } from '../features/errors/ErrorsIcon';
import { useSite } from '../settings/site';
import { changeSettings } from '../settings/store';
import { useThemeMode } from '../settings/theme-mode';
import { Icon } from '../ui/Icon';
import { Mascot } from '../ui/Mascot';
import { LanguageMenu } from './LanguageMenu';
import { useMenu } from './menu';
import styles from './TopBar.module.css';

function ConnectionStatus(): ReactNode {
  const { t } = useTranslation('shell');
  const kind = useConnection((state) => state.kind);
  return (
    <Tooltip title={t(`connectionHint.${kind}`)} describeChild>
      <output aria-label={t('connectionLabel')} className={styles.connection} data-kind={kind}>
        {t(`connection.${kind}`)}
      </output>
    </Tooltip>
  );
}

export function TopBar(): ReactNode {
  const { t } = useTranslation('shell');
  const hasMenu = useConnection(({ kind }) => kind !== 'unsupported');
  const menu = useMenu();
  const otherMode = useThemeMode() === 'light' ? 'dark' : 'light';
  const links = [
    { title: t('manual'), icon: BookOpenIcon, href: MANUAL_PATH },
    { title: t('firmwareDocs'), icon: MicrochipIcon, href: 'https://docs.qmk.fm/' },
    { title: t('chat'), icon: MessageSquareIcon, href: 'https://discord.gg/qmk' },
    { title: t('source'), icon: CodeXmlIcon, href: useSite().repositoryUrl },
  ];
  return (
    <header className={styles.bar}>
      <div className={styles.brand}>
        <Mascot size={26} />
        <span>Keywright</span>
      </div>
      {hasMenu && (
        <nav aria-label={t('menu')} className={styles.menu}>
          {menu.map(({ path, title, icon }) => (
            <NavLink key={path} to={path} end>
              <Icon icon={icon} />
              {t(title)}
            </NavLink>
          ))}
        </nav>
      )}
      <div className={styles.tools}>
        {hasMenu && <ErrorsIcon />}
        <ConnectionStatus />
        <LanguageMenu />
        <Tooltip title={t(`switchTo.${otherMode}`)}>
          <IconButton onClick={() => changeSettings({ themeMode: otherMode })}>
            <Icon icon={otherMode === 'light' ? SunIcon : MoonIcon} />
          </IconButton>
        </Tooltip>
        {links.map(
          ({ title, icon, href }) =>
            href && (
              <Tooltip key={href} title={title}>
                <IconButton href={href} target="_blank" rel="noreferrer">
                  <Icon icon={icon} />
                </IconButton>
              </Tooltip>
            ),
        )}
      </div>
    </header>
  );
}
