import Button from '@mui/material/Button';
import { Link } from '@remix-run/react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BOOT_TARGET } from '../../../protocol/features/transfers/kinds';
import { BOOT_DEVICE } from '../../../protocol/firmware/vendor/transfer-ids';
import { useConnection } from '../../connection/store';
import { Dropdown } from '../../ui/controls';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { attempt } from '../../ui/toasts';
import { requestPort } from '../transfers/choose-port';
import styles from './Firmware.module.css';
import { Flasher } from './Flasher';
import { usePorts } from './use-ports';

/** Flashes the boot device, or with `anyPort` a port of the user's choice. It needs no keyboard. */
export function BootPage({ anyPort = false }: { anyPort?: boolean }): ReactNode {
  const { t } = useTranslation('firmware');
  const labelId = useId();
  const isInPage = useConnection(({ kind }) => kind === 'webhid' || kind === 'demo');
  const queryReply = useConnection(({ hub }) => hub?.transfers?.[BOOT_TARGET]?.queryReply);
  const { ports, problem } = usePorts(anyPort);
  const [name, setName] = useState<string>();
  const isOnly = !anyPort && ports.length === 1;
  const port = isOnly ? ports[0] : ports.find((each) => each.name === name);
  const choices = ports.map((each) => ({
    value: each.name,
    label: `${each.name} (${each.usbIds})`,
  }));
  const authorize = async (): Promise<void> =>
    setName(await requestPort(anyPort ? undefined : BOOT_DEVICE));
  return (
    <div className={styles.page}>
      <div className={`${styles.column} ${styles.card}`}>
        <h1>{anyPort ? t('boot2') : t('boot')}</h1>
        <p>{anyPort ? t('boot2Intro') : t('bootIntro')}</p>
        <div className={`${styles.line} ${styles.update}`}>
          <div className={styles.grow} role="status">
            <div id={labelId}>{anyPort ? t('port') : t('bootDevice')}</div>
            <small>
              {ports.length === 0 ? t('searching') : isOnly && t('found', { name: port?.name })}
            </small>
          </div>
          {ports.length > 0 && !isOnly && (
            <Dropdown
              labelId={labelId}
              value={port?.name}
              choices={[{ value: undefined, label: t('choosePort') }, ...choices]}
              onChange={setName}
            />
          )}
          {isInPage && (
            <Button variant="outlined" onClick={() => void attempt(authorize)}>
              {t('authorize')}
            </Button>
          )}
        </div>
        {problem && <ProblemAlert problem={problem} sx={{ py: 0 }} />}
        <Flasher target={BOOT_TARGET} port={port?.id} disabled={!port} />
        {queryReply !== undefined && (
          <details>
            <summary>{t('diagnostics')}</summary>
            {t('queryReply')} <code>{queryReply.replace(/( 00)+$/, '') || t('noReply')}</code>
          </details>
        )}
        <Link to={anyPort ? '/boot' : '/boot2'}>{anyPort ? t('toBoot') : t('toBoot2')}</Link>
      </div>
    </div>
  );
}
