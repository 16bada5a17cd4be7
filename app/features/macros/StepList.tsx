import { DndContext, PointerSensor, pointerWithin, useSensor, useSensors } from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import PlusIcon from 'lucide-react/icons/plus';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MacroFormat, Step } from '../../../protocol/macros';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { Icon } from '../../ui/Icon';
import { ARROWS, stepLabel } from './labels';
import { StepDialog } from './StepDialog';
import styles from './Steps.module.css';

interface StepListProps {
  readonly steps: readonly Step[];
  readonly format: MacroFormat;
  readonly keycodes: Keycodes;
  readonly isRecording: boolean;
  readonly onChange: (steps: readonly Step[]) => void;
  readonly onSave: () => void;
}

/**
 * The open step dialog. It keeps the steps from when it opened, even if the macro is saved
 * elsewhere meanwhile.
 */
interface OpenDialog extends Pick<StepListProps, 'steps' | 'onChange'> {
  readonly at: number;
  readonly step?: Step;
}

/** A shorter drag is a click. */
const DRAG = { activationConstraint: { distance: 5 } };
const SIDES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** Steps differ in width and wrap, so the others stay put while one is dragged. */
const stayPut = (): null => null;
const silence = (): undefined => undefined;
/**
 * The drag library's announcements are in English only. They are turned off, since keyboard users
 * move steps without dragging.
 */
const QUIET = {
  announcements: {
    onDragStart: silence,
    onDragOver: silence,
    onDragEnd: silence,
    onDragCancel: silence,
  },
  screenReaderInstructions: { draggable: '' },
};

/** The macro as chips: one tab stop, with arrow keys inside. */
export function StepList(props: StepListProps): ReactNode {
  const { steps, format, keycodes, isRecording, onChange, onSave } = props;
  const { t } = useTranslation('macros');
  const sensors = useSensors(useSensor(PointerSensor, DRAG));
  const list = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState({ at: 0, takesFocus: false });
  const [dialog, setDialog] = useState<OpenDialog>();
  const current = Math.min(cursor.at, steps.length);

  useEffect(() => {
    if (cursor.takesFocus) list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [cursor]);
  useEffect(() => {
    if (isRecording) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [isRecording, steps]);

  const focus = (at: number): void => setCursor({ at: Math.max(0, at), takesFocus: true });

  const open = (at: number, step?: Step): void => setDialog({ at, step, steps, onChange });

  function finish({ at, step, ...macro }: OpenDialog, added: readonly Step[]): void {
    macro.onChange(macro.steps.toSpliced(at, step ? 1 : 0, ...added));
    setDialog(undefined);
    focus(at);
  }

  function remove(at: number): void {
    onChange(steps.toSpliced(at, 1));
    focus(at);
  }

  function move(from: number, to: number): void {
    if (!steps[from] || !steps[to]) return;
    onChange(arrayMove([...steps], from, to));
    focus(to);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const side = SIDES[event.key];
    if (side && event.shiftKey) move(current, current + side);
    else if (side) focus(current + side);
    else if (event.key === 'Home' || event.key === 'End')
      focus(event.key === 'End' ? steps.length : 0);
    else if (['Delete', 'Backspace'].includes(event.key) && steps[current]) remove(current);
    else return;
    event.preventDefault();
  }

  const stop = (at: number): Pick<ChipProps, 'tabIndex' | 'onFocus'> => ({
    tabIndex: at === current ? 0 : -1,
    onFocus: () => at !== current && setCursor({ at, takesFocus: false }),
  });

  return (
    <>
      <DndContext
        sensors={sensors}
        collisionDetection={pointerWithin}
        accessibility={QUIET}
        onDragEnd={({ active, over }) => over && move(Number(active.id), Number(over.id))}
      >
        <SortableContext items={steps.map((_, at) => String(at))} strategy={stayPut}>
          <div
            ref={list}
            role="toolbar"
            aria-label={t('steps')}
            aria-description={t('stepKeys')}
            className={styles.steps}
            onKeyDown={onKeyDown}
          >
            {steps.map((step, at) => (
              <Chip
                key={at}
                {...{ at, step, ...stop(at) }}
                label={stepLabel(step, keycodes.context)}
                disabled={isRecording}
                onClick={() => open(at, step)}
              />
            ))}
            {steps.length === 0 && <p>{isRecording ? t('listening') : t('empty')}</p>}
            {!isRecording && (
              <button
                type="button"
                className={styles.add}
                {...stop(steps.length)}
                onClick={() => open(steps.length)}
              >
                <Icon icon={PlusIcon} size={16} />
                {t('add')}
              </button>
            )}
          </div>
        </SortableContext>
      </DndContext>
      {dialog && (
        <StepDialog
          key={dialog.step ? 'edit' : 'add'}
          {...{ format, keycodes, onSave }}
          step={dialog.step}
          onDone={(added) => finish(dialog, added)}
          onInsert={() => setDialog({ ...dialog, step: undefined })}
          onClose={() => (setDialog(undefined), focus(dialog.at))}
        />
      )}
    </>
  );
}

interface ChipProps {
  readonly at: number;
  readonly step: Step;
  readonly label: string;
  readonly tabIndex: number;
  readonly disabled: boolean;
  readonly onFocus: () => void;
  readonly onClick: () => void;
}

function Chip({ at, step, label, ...button }: ChipProps): ReactNode {
  const { t } = useTranslation('macros');
  const { setNodeRef, listeners, transform, isDragging, isOver, activeIndex } = useSortable({
    id: String(at),
    disabled: button.disabled,
  });
  return (
    <button
      ref={setNodeRef}
      type="button"
      className={styles.step}
      style={{ transform: CSS.Translate.toString(transform) }}
      aria-label={`${t(`kind.${step.kind}`)}: ${label}`}
      title={t('stepKeys')}
      data-kind={step.kind}
      data-drop={isDragging ? 'self' : isOver && (activeIndex < at ? 'after' : 'before')}
      {...listeners}
      {...button}
    >
      {ARROWS[step.kind] && <b>{ARROWS[step.kind]}</b>}
      {label}
    </button>
  );
}
