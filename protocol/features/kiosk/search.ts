import type { TestRecord } from './test-record';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** `Jan 31, 2026`, or a part of it. */
const NAMED_DAY = new RegExp(`\\b(${MONTHS.join('|')})\\b(?: (\\d\\d?)\\b)?,?(?: (\\d{4}))?,?`);
/** `2026/01/31`, `2026年1月31日` or `2026. 1. 31.` */
const NUMBERED_DAY = /(\d{4})[/.年] ?(\d\d?)[/.月] ?(\d\d?)\b[.日]?/;
/** `15:04`, `3:04 PM` or `오후 3:04` */
const CLOCK = /(?:(am|pm|오전|오후) ?)?\b(\d\d?):(\d\d)(?!\d)(?: ?(am|pm))?/;

const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
const twoDigits = (part: number | string): string => String(part).padStart(2, '0');

/** As `2026-01-31 at15:04`, in this computer's zone, which is the one that the list shows. */
function localTime(time: string): string {
  const date = new Date(time);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join('-');
  return `${day} at${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

function clockWord(_: string, before = '', hour = '', minute = '', after = ''): string {
  const half = before || after;
  const hours = half ? (Number(hour) % 12) + (/pm|오후/.test(half) ? 12 : 0) : hour;
  return ` at${twoDigits(hours)}:${minute} `;
}

/**
 * Rewrites dates and times, as any of the page's languages shows them, into the form of
 * `localTime`.
 */
const withPlainTimes = (search: string): string =>
  search
    .replace(CLOCK, clockWord)
    .replace(
      NUMBERED_DAY,
      (_, year, ...rest) => ` ${[year, ...rest.slice(0, 2)].map(twoDigits).join('-')} `,
    )
    .replace(
      NAMED_DAY,
      (_, month, day = '', year = '') =>
        ` ${year}-${twoDigits(MONTHS.indexOf(month) + 1)}-${day && twoDigits(day)} `,
    );

/** Whether a record has every word. What looks like a date may also be a ticket or a name. */
export function matcherOf(search: string): (record: TestRecord) => boolean {
  const readings = [fold(search), withPlainTimes(fold(search))].map((text) => text.split(' '));
  return ({ time, station, keyboard, usbIds, serialNumber, ticket, verdict, failedKeys }) => {
    const faults = failedKeys.flatMap(({ name, reason }) => [name, reason]);
    const facts = [localTime(time), station, keyboard, usbIds, serialNumber, ticket, verdict];
    const text = fold([...facts, ...faults].join(' '));
    return readings.some((words) => words.every((word) => text.includes(word)));
  };
}
