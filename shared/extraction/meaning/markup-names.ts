import { wordsOf } from '../../model/identifiers.js';
import { memoize } from '../../model/memoize.js';
import type { Box, Segment } from '../read/page.js';
import type { Context } from './context.js';
import type { TextReading } from './text-model.js';

const LEVELS = 3;
/** The words of ids and classes that say how an element is made or looks, and not what it holds. */
const OF_THE_MARKUP = new Set(
  `lbl lb label txt tb ltr lit lnk hl link span spn div td tr th ctl form ctrl control content place holder main body page
  view panel pnl tab table row col cell grid list item field text value val data info detail details block box card section
  container wrapper inner left right center top bottom small large bold strong font style css ng binding scope js ui
  header heading head caption normal mso default primary secondary active first last inline flex static`.split(/\s+/),
);

/** `ctl00_Main_lblBuyerName` and `tender-info__buyer` end with what they hold. */
const wordsIn = memoize((name): string =>
  wordsOf(name.split(/__|[:$]|_(?=(?:lbl?|txt|ltr|lit|lnk|hl)[A-Z_])/).at(-1) as string)
    .split(' ')
    .filter((word) => /^\p{L}{3,}$/u.test(word) && !OF_THE_MARKUP.has(word))
    .slice(-3)
    .join(' '),
);

/** What the ids and classes of the elements that start with a text call it. Programmers often name them for the field. */
export function markupSenses(segment: Segment | undefined, { senseOf }: Context): TextReading[] {
  const names: string[] = [];
  let box: Box | undefined = segment?.box;
  for (let up = 0; box && up < LEVELS && box.start === segment?.index && box.end - box.start < 5; up++) {
    names.push(...(box.id ? [box.id] : []), ...box.name.split('.').slice(1));
    box = box.parent;
  }
  return names
    .map(wordsIn)
    .filter(Boolean)
    .map(senseOf)
    .filter(({ familiar }) => familiar > 0.5);
}
