import IconButton from '@mui/material/IconButton';
import XIcon from 'lucide-react/icons/x';
import { type ReactNode, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { KC_NO } from '../../../protocol/keycodes';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { Icon } from '../../ui/Icon';
import styles from './Entries.module.css';
import { Keycap } from './Keycap';
import { PaletteDialog } from './PaletteDialog';
import { dropSecondClick } from '../../ui/second-click';

interface KeycodePickerProps {
  readonly keycodes: Keycodes;
  /** It stands above the field, and is the title of the palette. */
  readonly label: string;
  /** `KC_NO` is an empty field. */
  readonly value: number;
  /** What an empty field says, in place of "Choose…". */
  readonly placeholder?: string;
  /** The field has a button that empties it. */
  readonly isOptional?: boolean;
  readonly autoFocus?: boolean;
  readonly onChange: (value: number) => void;
}

/** A field for one keycode: a keycap with its meaning, which opens the palette. */
export function KeycodePicker(props: KeycodePickerProps): ReactNode {
  const { keycodes, label, value, placeholder, isOptional, autoFocus, onChange } = props;
  const { t } = useTranslation('entries');
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const isEmpty = value === KC_NO;

  function clear(): void {
    button.current?.focus();
    onChange(KC_NO);
  }

  return (
    <div className={styles.picker}>
      <span id={`${id}label`} className={styles.label}>
        {label}
      </span>
      <div className={styles.field} data-empty={isEmpty}>
        <button
          ref={button}
          type="button"
          autoFocus={autoFocus}
          aria-haspopup="dialog"
          aria-labelledby={`${id}label ${id}value`}
          onClickCapture={dropSecondClick}
          onClick={() => setOpen(true)}
        >
          {!isEmpty && <Keycap {...{ keycodes, value }} />}
          <span id={`${id}value`}>
            {isEmpty ? (placeholder ?? t('choose')) : keycodes.explain(keycodes.describe(value))}
          </span>
        </button>
        {isOptional && !isEmpty && (
          <IconButton
            size="small"
            aria-label={t('clear', { label })}
            onClickCapture={dropSecondClick}
            onClick={clear}
          >
            <Icon icon={XIcon} size={16} />
          </IconButton>
        )}
      </div>
      {isOpen && (
        <PaletteDialog
          keycodes={keycodes}
          title={label}
          current={isEmpty ? undefined : value}
          onPick={onChange}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
