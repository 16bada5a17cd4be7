import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { type ReactNode, useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';
import type { Loaded } from '../../../protocol/contract/state';
import { toProblem } from '../../../protocol/problem';
import { formatUsbIds, fromVendorProductId, toVendorProductId } from '../../../protocol/usb-id';
import { useConnection } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { useDrafts } from '../definitions/use-drafts';
import styles from './Debug.module.css';

const SUPPORTED_PATH = '/tabkb/supported_kbs.json';
const DEADLINE_MS = 30_000;
const MAX_SHOWN = 60;

const supportedIds = z.object({ v2: z.array(z.int()), v3: z.array(z.int()) });
type SupportedIds = z.output<typeof supportedIds>;

interface Entry {
  readonly id: number;
  readonly name?: string;
}

async function fetchSupported(): Promise<Loaded<SupportedIds>> {
  try {
    const response = await fetch(SUPPORTED_PATH, { signal: AbortSignal.timeout(DEADLINE_MS) });
    if (!response.ok) throw new Error(`${SUPPORTED_PATH}: HTTP ${response.status}`);
    return { status: 'ready', value: supportedIds.parse(await response.json()) };
  } catch (error) {
    return { status: 'failed', problem: toProblem(error) };
  }
}

/** The USB ids that are plugged in, and those that have a draft or a definition. */
export function DeviceIds(): ReactNode {
  const { t } = useTranslation('debug');
  const { register, watch } = useForm({ defaultValues: { filter: '' } });
  const keyboards = useConnection(({ hub }) => hub?.keyboards) ?? {};
  const drafts = useDrafts() ?? [];
  const [supported, setSupported] = useState<Loaded<SupportedIds>>();
  useEffect(() => void (supported ?? fetchSupported().then(setSupported)), [supported]);

  const filter = watch('filter').trim().toLowerCase().replace(/\b0x/g, '');
  const plugged = Object.values(keyboards).map((each) => ({
    id: toVendorProductId(each),
    name: each.name,
  }));
  const drafted = drafts.map(({ version, definition: { vendorProductId, name } }) => ({
    id: vendorProductId,
    name: `${name} (${version})`,
  }));
  const retry = (
    <Button color="inherit" onClick={() => setSupported(undefined)}>
      {t('common:tryAgain')}
    </Button>
  );
  return (
    <div className={styles.ids}>
      <TextField label={t('ids.filter')} {...register('filter')} />
      <IdList title={t('ids.connected')} entries={plugged} filter={filter} />
      <IdList title={t('design:drafts')} entries={drafted} filter={filter} />
      {!supported && <p>{t('common:loading')}</p>}
      {supported?.status === 'failed' && (
        <ProblemAlert problem={supported.problem} action={retry} />
      )}
      {supported?.status === 'ready' &&
        (['v3', 'v2'] as const).map((version) => (
          <IdList
            key={version}
            title={t('ids.supported', { version })}
            entries={supported.value[version].map((id) => ({ id }))}
            filter={filter}
          />
        ))}
    </div>
  );
}

function IdList(props: { title: string; entries: readonly Entry[]; filter: string }): ReactNode {
  const { t } = useTranslation('debug');
  const found = props.entries
    .map(({ id, name }) => ({ id, text: `${formatUsbIds(fromVendorProductId(id))} ${name ?? ''}` }))
    .filter(({ id, text }) => text.toLowerCase().includes(props.filter) || `${id}` === props.filter)
    .sort((a, b) => a.id - b.id);
  return (
    <section aria-label={props.title}>
      <h2>
        {props.title} <small>{found.length}</small>
      </h2>
      <div className={styles.chips}>
        {found.slice(0, MAX_SHOWN).map(({ id, text }, at) => (
          <code key={at} title={String(id)}>
            {text}
          </code>
        ))}
        {found.length > MAX_SHOWN && t('ids.more', { total: found.length - MAX_SHOWN })}
      </div>
    </section>
  );
}
