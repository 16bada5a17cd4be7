import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import Radio from '@mui/material/Radio';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnalogProfiles } from '../../../protocol/layout/analog/profiles';
import { call, run } from '../../connection/store';
import { useTypedText } from '../../ui/use-typed-text';
import type { PaneProps } from '../../workbench/pane';
import styles from './Actuation.module.css';

const ASK_EVERY_MS = 1000;

/** Keys of the keyboard switch profiles unannounced, so the open pane keeps asking. */
export function useProfileKeys(keyboard: string, isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    let isAsking = false;
    function ask(): void {
      if (isAsking || document.hidden) return;
      isAsking = true;
      // A keyboard that is gone or busy is shown as such elsewhere, and each write asks again.
      call('actuation.activeProfile', { keyboard })
        .catch(() => undefined)
        .finally(() => (isAsking = false));
    }
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [keyboard, isOn]);
}

interface ProfilesProps extends PaneProps {
  readonly analog: AnalogProfiles;
}

const select = ({ keyboard }: PaneProps, profile: number): void =>
  void run('actuation.selectProfile', { keyboard: keyboard.id, profile });

export function ProfileChoice(props: ProfilesProps): ReactNode {
  const { t } = useTranslation('actuation');
  const { active, profiles } = props.analog;
  return (
    <label className={styles.profile}>
      {t('profile.label')}
      <NativeSelect
        value={active}
        input={<OutlinedInput size="small" className={styles.choice} />}
        inputProps={{ 'aria-label': t('profile.label') }}
        onChange={({ target }) => select(props, Number(target.value))}
      >
        {profiles.map((profile, at) => (
          <option key={at} value={at}>
            {[at + 1, profile?.name].filter(Boolean).join(' · ')}
          </option>
        ))}
      </NativeSelect>
    </label>
  );
}

function ProfileRow({ at, ...props }: ProfilesProps & { readonly at: number }): ReactNode {
  const { t } = useTranslation('actuation');
  const { keyboard, analog } = props;
  const profile = analog.profiles[at];
  const label = t('profile.name', { number: at + 1 });
  const { text, setText, onBlur, onKeyDown } = useTypedText(label, profile?.name ?? '', (name) =>
    call('actuation.renameProfile', { keyboard: keyboard.id, profile: at, name }),
  );
  return (
    <div className={styles.entry}>
      <label>
        <Radio
          size="small"
          name="analog-profile"
          checked={at === analog.active}
          onChange={() => select(props, at)}
        />
        {t('profile.numbered', { number: at + 1 })}
      </label>
      <OutlinedInput
        size="small"
        className={styles.choice}
        disabled={!profile}
        placeholder={profile ? t('profile.unnamed') : t('profile.reading')}
        value={text}
        inputProps={{ 'aria-label': label, autoComplete: 'off' }}
        onChange={({ target }) => setText(target.value)}
        {...{ onBlur, onKeyDown }}
      />
      <span className={styles.soft}>{at === analog.active && t('profile.active')}</span>
    </div>
  );
}

export function ProfilesMenu(props: ProfilesProps): ReactNode {
  const { t } = useTranslation('actuation');
  return (
    <div className={styles.lines}>
      <p>{t('profile.about')}</p>
      <div role="group" aria-label={t('menu.profiles')}>
        {props.analog.profiles.map((_, at) => (
          <ProfileRow key={at} {...props} at={at} />
        ))}
      </div>
    </div>
  );
}
