import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import { type ReactNode, useId, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import type { KeyboardState } from '../../../protocol/contract/state';
import { drawQmkLayout } from '../../../protocol/definitions/from-qmk';
import { type QmkOffer, qmkName } from '../../../protocol/features/definitions/qmk-offers';
import type { Candidate } from '../../../protocol/features/definitions/search';
import { layoutOf, shortLayoutName } from '../../../protocol/formats/qmk/data';
import { type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { type Choice, Dropdown } from '../../ui/controls';
import { ProblemAlert } from '../../ui/ProblemAlert';
import styles from './Finding.module.css';
import { Preview } from './Preview';
import { useCall } from './use-call';

interface Picked {
  /** The keyboard's id and name: another one may come with the same id. */
  readonly owner?: string;
  readonly offer?: string;
  readonly layout?: string;
  readonly isTrying?: boolean;
  readonly refusal?: Problem;
}

/** It is kept outside the component, which is gone while the keyboard connects with a choice. */
const usePicked = create<Picked>(() => ({}));

interface OffersProps {
  readonly keyboard: KeyboardState;
  readonly candidates?: readonly Candidate[];
  readonly qmk: readonly QmkOffer[];
}

interface OfferProps {
  readonly keyboard: string;
  readonly picked: Picked;
  /** The control that chooses among the offers, or the name of the only one. */
  readonly children: ReactNode;
}

const keyOf = ({ origin, version, slot }: Candidate): string => [origin, version, slot].join(' ');

/** Definitions that may be the keyboard's, one at a time with its picture. */
export function Offers({ keyboard, candidates = [], qmk }: OffersProps): ReactNode {
  const { t } = useTranslation('finding');
  const owner = `${keyboard.id} ${keyboard.name}`;
  const kept = usePicked();
  const qmkChoices = (isNamesake: boolean): Choice<string>[] =>
    qmk
      .filter((each) => each.isNamesake === isNamesake)
      .map((each) => ({
        value: each.folder,
        label: each.name ? `${qmkName(each)} · QMK ${each.folder}` : `QMK ${each.folder}`,
      }));
  const choices = [
    ...qmkChoices(true),
    ...candidates.map((each) => ({
      value: keyOf(each),
      label: `${each.name} · ${t(`devices:origin.${each.origin}`, { maker: each.maker })} · ${each.version}`,
    })),
    ...qmkChoices(false),
  ];
  const inUse = keyboard.status === 'ready' ? keyboard.definition.qmk : undefined;
  const { offer, ...rest }: Picked =
    kept.owner === owner ? kept : { offer: inUse?.folder, layout: inUse?.layout };
  const shown = choices.find(({ value }) => value === offer) ?? choices[0];
  if (!shown) return null;

  const picked = { ...(shown.value === offer && rest), owner, offer: shown.value };
  const candidate = candidates.find((each) => keyOf(each) === shown.value);
  const isNamesake = qmk.some((each) => each.isNamesake && each.folder === shown.value);
  const chooser =
    choices.length === 1 ? (
      <strong className={styles.only}>{shown.label}</strong>
    ) : (
      <Field
        label={t('model')}
        value={shown.value}
        choices={choices}
        onChange={(next) => usePicked.setState({ owner, offer: next }, true)}
      />
    );
  return (
    <>
      <p>{isNamesake ? t('sameName') : t('otherName')}</p>
      <Offer keyboard={keyboard.id} picked={picked} candidate={candidate} folder={shown.value}>
        {chooser}
      </Offer>
    </>
  );
}

/** One component for both kinds of offer, so that the chooser keeps the focus between them. */
function Offer(props: OfferProps & { candidate?: Candidate; folder: string }): ReactNode {
  const { keyboard, picked, candidate, folder, children } = props;
  const { t } = useTranslation('finding');
  const source = candidate && {
    origin: candidate.origin,
    version: candidate.version,
    slot: candidate.slot,
  };
  const { value, problem } = useCall(`${keyboard} ${picked.offer}`, async () =>
    source
      ? { layouts: await call('definitions.preview', { keyboard, ...source }) }
      : { qmk: await call('definitions.qmkKeyboard', { keyboard, folder }) },
  );
  const qmk = value?.qmk;
  const layout = qmk && (qmk.layouts.find(({ name }) => name === picked.layout) ?? layoutOf(qmk));
  const layouts = useMemo(
    () => (qmk && layout ? drawQmkLayout(qmk, layout) : value?.layouts),
    [qmk, layout, value],
  );

  async function take(): Promise<void> {
    if (usePicked.getState().isTrying) return;
    usePicked.setState({ ...picked, isTrying: true, refusal: undefined }, true);
    try {
      if (source) await call('definitions.choose', { keyboard, ...source });
      else await call('definitions.chooseQmk', { keyboard, folder, layout: layout?.name });
      usePicked.setState({}, true);
    } catch (error) {
      usePicked.setState({ ...picked, isTrying: false, refusal: toProblem(error) }, true);
    }
  }

  const fault = problem ?? picked.refusal;
  return (
    <>
      <div className={styles.fields}>
        {children}
        {qmk && layout && qmk.layouts.length > 1 && (
          <Field
            label={t('layout')}
            value={layout.name}
            choices={qmk.layouts.map(({ name, keys }) => ({
              value: name,
              label: t('layoutChoice', { name: shortLayoutName(name), total: keys.length }),
            }))}
            onChange={(name) => usePicked.setState({ ...picked, layout: name }, true)}
          />
        )}
      </div>
      {layouts ? (
        <Preview
          layouts={layouts}
          label={t('picture', { name: qmk?.name ?? candidate?.name })}
          legends={layout?.keys.map(({ label }) => (WIRING_LABEL.test(label ?? '') ? '' : label))}
        />
      ) : (
        !problem && (
          <div className={styles.picture}>
            <CircularProgress size={24} aria-label={t('common:loading')} />
          </div>
        )
      )}
      {fault && <ProblemAlert problem={fault} />}
      <div className={styles.take}>
        <p>{layouts && (candidate ? t('wrongModel') : t('qmkLimits'))}</p>
        <Button variant="contained" disabled={!layouts} onClick={() => void take()}>
          {t('take')}
        </Button>
      </div>
    </>
  );
}

/** Many of QMK's labels are a key's place in the wiring, such as `K0A`, `L21` or `1,4`. */
const WIRING_LABEL = /^[klr]_?\d\w|^\d+, ?\d|\(\w+, ?\w+\)/i;

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly Choice<string>[];
  readonly onChange: (value: string) => void;
}

function Field({ label, ...dropdown }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <span id={id}>{label}</span>
      <Dropdown labelId={id} {...dropdown} />
    </div>
  );
}
