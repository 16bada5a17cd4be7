import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type DemoId, DEMOS } from '../../../protocol/virtual/demos/list';
import styles from './DemoPicker.module.css';
import { startDemo } from './start-demo';

/** Thumbnails: a digit is a key of that many half units, `o` a knob, a dot half a unit of space. */
const SKETCHES: Record<DemoId, readonly string[]> = {
  'seventy-five': ['2.2222.2222..o', '22222222242', '32222222232', '4222222242', '3393222'],
  split: ['22222....22222', '22222....22222', '22222....22222', '.....222..222'],
  macropad: ['o.o.o', '2222', '2222', '2222'],
  classic: ['2222222224', '3222222223', '422222224', '52222225', '33934'],
  analog: ['2222222224', '3222222223', '422222224', '52222225', '33934'],
  studio: ['2.2222.22.8.o', '22222222242', '32222222232', '4222222242', '3393222'],
  vial: ['2222o..o2222', '2222......2222', '2222......2222', '....222..222'],
  keychron: ['2.2222.2222..o', '22222222242', '32222222232', '4222222242', '3393222'],
};
const HALF = 4.5;

function Sketch({ rows }: { rows: readonly string[] }): ReactNode {
  let width = 0;
  const keys = rows.flatMap((row, y) => {
    let x = 0;
    return [...row].map((mark) => {
      const halves = mark === '.' ? 1 : mark === 'o' ? 2 : Number(mark);
      const box = {
        x: x * HALF,
        y: y * 2 * HALF,
        width: halves * HALF - 1.5,
        height: 2 * HALF - 1.5,
      };
      x += halves;
      width = Math.max(width, x * HALF);
      return mark !== '.' && <rect key={`${y}/${x}`} {...box} rx={mark === 'o' ? HALF : 1.5} />;
    });
  });
  return (
    <svg aria-hidden width={width} height={rows.length * 2 * HALF} fill="currentColor">
      {keys}
    </svg>
  );
}

export function DemoPicker(): ReactNode {
  const { t } = useTranslation('devices');
  return (
    <section className={styles.picker}>
      <h2>{t('tryDemo')}</h2>
      <div className={styles.cards}>
        {DEMOS.map(({ id, name }) => (
          <button key={id} type="button" onClick={() => void startDemo(id)}>
            <span className={styles.sketch}>
              <Sketch rows={SKETCHES[id]} />
            </span>
            <strong>{name}</strong>
            <span>{t(`demos.${id}`)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
