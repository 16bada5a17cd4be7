import Button from '@mui/material/Button';
import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeyboardState } from '../../../protocol/contract/state';
import { formatUsbIds } from '../../../protocol/usb-id';
import { useConnection, useSelectedKeyboard } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { Toggle } from '../../ui/controls';
import { copyText } from '../../ui/copy-text';
import { Row } from '../../ui/Rows';
import { showToast } from '../../ui/toasts';
import styles from './Settings.module.css';

type Fact = readonly [label: string, value: string];

/**
 * Shows decimal and hex, since makers use either, and some pack a dotted version into the bytes.
 */
function firmwareText(version: number): string {
  return `${version} (0x${version.toString(16).toUpperCase().padStart(8, '0')})`;
}

/** A keyboard that is not ready is described too: that is when its owner needs help. */
function useFacts(keyboard: KeyboardState): Fact[] {
  const { t } = useTranslation('settings');
  const problemText = useProblemText();
  const { kind, hub } = useConnection();
  const unknown = t('diagnostics.notReported');
  const facts: Fact[] = [
    [t('diagnostics.keyboard'), keyboard.name],
    [t('diagnostics.usbIds'), formatUsbIds(keyboard)],
    [t('diagnostics.protocol'), String(keyboard.protocol ?? unknown)],
  ];
  if (keyboard.status === 'ready') {
    const { firmwareVersion: firmware, layerCount } = keyboard;
    const { version, origin, maker, definition } = keyboard.definition;
    facts.push(
      [t('diagnostics.firmware'), firmware === undefined ? unknown : firmwareText(firmware)],
      [t('diagnostics.definition'), `${version} (${t(`diagnostics.origin.${origin}`, { maker })})`],
      [t('diagnostics.matrix'), `${definition.matrix.rows} × ${definition.matrix.cols}`],
      [t('diagnostics.layers'), String(layerCount)],
    );
  } else if (keyboard.problem) {
    facts.push([t('diagnostics.problem'), problemText(keyboard.problem)]);
  }
  return [
    ...facts,
    [t('shell:connectionLabel'), t(`shell:connection.${kind}`)],
    ['Keywright', hub?.version ?? unknown],
    [t('diagnostics.browser'), navigator.userAgent],
  ];
}

function Facts({ keyboard }: { keyboard: KeyboardState }): ReactNode {
  const { t } = useTranslation('settings');
  const facts = useFacts(keyboard);
  const list = useRef<HTMLDListElement>(null);
  // The list opens at the foot of a long page, so it is scrolled into view.
  useEffect(() => void list.current?.parentElement?.scrollIntoView({ block: 'nearest' }), []);

  const copy = async (): Promise<void> => {
    const isCopied = await copyText(facts.map((fact) => fact.join(': ')).join('\n'), list.current);
    if (isCopied) showToast({ severity: 'success', text: t('diagnostics.copied') });
    else showToast({ severity: 'warning', text: t('diagnostics.copyRefused') });
  };
  return (
    <div className={styles.diagnostics}>
      <dl ref={list}>
        {facts.map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      <Button variant="outlined" size="small" onClick={() => void copy()}>
        {t('diagnostics.copy')}
      </Button>
    </div>
  );
}

export function Diagnostics(): ReactNode {
  const { t } = useTranslation('settings');
  const keyboard = useSelectedKeyboard();
  const [isShown, setShown] = useState(false);
  return (
    <>
      <Row
        label={t('diagnostics.show')}
        hint={keyboard ? t('diagnostics.hint') : t('diagnostics.needsDevice')}
      >
        {(labelId) => (
          <Toggle
            labelId={labelId}
            value={isShown && keyboard !== undefined}
            disabled={!keyboard}
            onChange={setShown}
          />
        )}
      </Row>
      {isShown && keyboard && <Facts keyboard={keyboard} />}
    </>
  );
}
