import type { Span } from './reading.js';
import { LETTER, phrases } from './spelling.js';
import { twoDigits } from './time-zone.js';

const WORD_END = `(?!${LETTER})`;
const AFTERNOON =
  phrases(`م|مساء|مساءا|ظهرا|بعد الظهر|عصرا|عصر|بعد از ظهر|ب.ظ|petang|ptg|malam|sore|tengah hari|tengahari|tgh|chiều|tối|ch|
  अपराह्न|शाम|सायं|दोपहर|下午|晚上|中午|午後|오후|אחה"צ|de la tarde|da tarde|de l'apres-midi|in the afternoon|in the evening`);
const MORNING = phrases('ص|صباحا|صبح|pagi|pg|sáng|पूर्वाह्न|सुबह|प्रातः|上午|早上|凌晨|午前|오전');
const IS_AFTERNOON = new RegExp(`^(?:p(?!a|g)|μ|${AFTERNOON}$)`);
const HALF = String.raw`(?:\)? ?(?:बजे |o'clock )?(?<half>[ap]\.? ?m|(?<=:\d\d)[ap]|midnight|[πμ]\.?μ|${AFTERNOON}|${MORNING})${WORD_END}\.?)`;
const HOUR_WORD = `${phrases(`h|hs|hr|hrs|heure|heures|hour|hours|hora|horas|uhr|uur|u|hod|hodin|hodina|hodiny|sati|ure|ora|oraig|orakor|
  val|o'clock|ч|часа|часов|час|год|giờ|g|น|बजे|wib|wita`)}${WORD_END}`;
const CLOCK_WORD =
  phrases(`kl|klo|kell|klockan|klokken|plkst|godz|godziny|godzinie|ore|ora|orele|hora|a las|hasta las|ωρα|час|pukul|jam|saat|
  ساعت|الساعة|בשעה|שעה|เวลา`);
const HOUR = String.raw`(?:(?<early>${AFTERNOON}|${MORNING}) ?(?<![a-zء-ي] ?))?(?<![\d+]|\d[.,:]|(?:utc|gmt) ?[-+] ?|\((?:utc|gmt) |(?:^|[ (])(?:in|within|dans|en) )(?<hour>\d\d?)`;

/** From the most to the least explicit. The first that matches is the one that counts. */
const TIMES = [
  String.raw`${HOUR}(?: ?h)? ?[:='] ?(?<minute>\d\d|\d(?= ?${HOUR_WORD}))(?::(?<second>\d\d)(?:[.,]\d{1,9})?)?(?!\d)${HALF}?`,
  String.raw`${HOUR} ?[时時点點시](?![间間간])(?: ?(?<minute>\d\d?|半) ?[分분]?(?: ?(?<second>\d\d) ?[秒초])?)?`,
  String.raw`${HOUR} ?${HOUR_WORD}\.? ?(?:[ey] (?=\d\d ?m)|et (?=\d\d ?m))?(?<minute>\d\d)(?!\d)(?: ?(?:phut|min|мин))?${HALF}?`,
  String.raw`${HOUR}(?:[.,-]?(?<minute>\d\d)(?:\.00(?:\.0+)?)?)?(?:\)| \([a-z -]{3,20}\))?(?:(?: ?${HOUR_WORD})?${HALF}| ?(?!wi)${HOUR_WORD}|(?= wi(?:b|ta))|(?<=\d{4})(?= [ecmp][sd]t\b))`,
  String.raw`(?<!${LETTER})${CLOCK_WORD}[.: ]{1,3}${HOUR}(?:[.,-]?(?<minute>\d\d))?(?!\d)`,
  String.raw`(?<=^[^\d\n]{0,6} (?:в|до|о) )${HOUR}-(?<minute>[0-5][05])(?![.,-]?\d)`,
  String.raw`(?<=^[^\d\n]{1,12})${HOUR}\.(?<minute>\d\d)(?:\.(?<second>\d\d))?(?![.,]?\d)`,
].map((source) => new RegExp(source, 'g'));
const NOON = /\b(?:12 ?)?(?:noon|midday|midi|mittags?|mezzogiorno|mediodia|meio-dia)\b(?<!apres-midi)|\b12 ?nn\b|正午/;

export interface Time extends Span {
  /** Undefined when no clock shows it. */
  clock: string | undefined;
}

function clockOf({
  hour,
  minute = '00',
  second = '00',
  early,
  half = early,
}: Partial<Record<string, string>>): Time['clock'] {
  const minutes = minute === '半' ? '30' : minute.padStart(2, '0');
  let hours = Number(hour);
  const isAfternoon = half && IS_AFTERNOON.test(half) && !(half === '中午' && hours === 11);
  // Only "12 am" is midnight: 上午12時 is used for noon too.
  if (isAfternoon && hours < 12) hours += 12;
  else if (hours === 12 && /^[aπ]/.test(half ?? '')) hours = 0;
  // RFC 3339 has no 24:00, and 00:00 would move the deadline to another date.
  if ((hours === 24 || (hours === 12 && half === 'midnight')) && minutes === '00') return '23:59:59';
  return hours < 24 && minutes < '60' && second < '60' ? `${twoDigits(hours)}:${minutes}:${second}` : undefined;
}

/** The times of day in a simplified lower-case text, of those that start at a place that `isNear` accepts. */
export function findTimes(text: string, isNear: (index: number) => boolean): Time[] {
  const isMachineTime = /^(?:t\d| \d\d:\d\d:)/.test(text);
  for (const pattern of /\d/.test(text) ? TIMES : []) {
    const times: Time[] = [];
    let end = -1;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      // 10:00:00-05:00 ends in an offset, and 08:30-11:30 in a time.
      const isOffset = match.index === end + 1 && text[end] === '-' && isMachineTime && !match.groups?.second;
      const isShift = end >= 0 && /^ (?:utc |gmt |-)$/.test(text.slice(end, match.index));
      if (isOffset || isShift || !isNear(match.index)) continue;
      end = match.index + match[0].length;
      times.push({ clock: clockOf(match.groups ?? {}), start: match.index, end });
    }
    if (times.length > 0) return times;
  }
  const noon = NOON.exec(text);
  return noon && isNear(noon.index) ? [{ clock: '12:00:00', start: noon.index, end: noon.index + noon[0].length }] : [];
}
