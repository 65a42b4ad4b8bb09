import type { Pair } from '../../model/record.js';
import { anyNumber } from '../interpret/mapping.js';
import type { Page, Segment } from '../read/page.js';
import { type Context, readsAs, type Sample } from './context.js';

const CAPTIONS = [
  'buyer',
  'supplier',
  'bidder',
  'loser',
  'otherParty',
  'awardSection',
  'asideSection',
  'othersSection',
];
const LONGEST_CAPTION = 80;
const CAPTION_REACH = 12;

/** The outermost heading that stands over most of a page's pairs, if one does. */
export function pageHeading(pairs: readonly Pair[]): string | undefined {
  const middle = pairs[pairs.length >> 1]?.section[0];
  return pairs.filter(({ section }) => section[0] === middle).length >= pairs.length * 0.8 ? middle : undefined;
}

/** A heading that one page has alone, such as a lot's own name, is known by its sense and not by its words. */
export function headingNames(samples: readonly Sample[], { senseOf }: Context): (heading: string) => string {
  const pages = new Map<string, number>();
  for (const { pairs } of samples)
    for (const heading of new Set(pairs.flatMap(({ section }) => section).map(anyNumber)))
      pages.set(heading, (pages.get(heading) ?? 0) + 1);
  return (heading) => {
    const isOwn = pages.get(anyNumber(heading)) === 1 && (samples.length > 2 || /\d.*\p{L}/u.test(heading.slice(3)));
    return isOwn ? ([...senseOf(heading).of].find(([, p]) => p > 0.5)?.[0] ?? '') : anyNumber(heading);
  };
}

const AMOUNTS = ['estimatedValue', 'awardValue', 'finalValue'];

/** A label that names an amount, just above a bare one, ends the heading of another amount and stands in its place. */
export function withLead(section: string[], lead: Pair | undefined, context: Context): string[] {
  const namesAmount = (text: string | undefined): boolean => readsAs(text, AMOUNTS, context);
  // A heading that shares its line with another may have been taken for that one's value.
  if (lead?.value.endsWith(':') && namesAmount(lead.value)) return [...section, lead.value];
  const isBetween = lead && !/\p{Nd}{3}/u.test(lead.value) && namesAmount(lead.label) && namesAmount(section.at(-1));
  return isBetween ? [...section.slice(0, -1), lead.label] : section;
}

/** Where the innermost element ends that holds more than a segment's own line. */
function endOfScope({ box, line }: Segment, { segments }: Page): number {
  let around = box;
  while (around.parent && segments[around.end - 1]?.line === line) around = around.parent;
  return around.end;
}

/** For each pair, the line above it that pairing took for no heading though it reads as one. */
export function captionsOf({ page, pairs, pieces }: Sample, context: Context): Map<Pair, string> {
  const captions = new Map<Pair, string>();
  let [caption, left, end] = ['', 0, 0];
  for (const { role, text, pair, segment } of pieces) {
    const isCaption =
      role === 'unpaired' && !segment.link && text.length < LONGEST_CAPTION && readsAs(text, CAPTIONS, context);
    if (isCaption) [caption, left, end] = [text, CAPTION_REACH, endOfScope(segment, page)];
    else if (role === 'heading' || segment.index >= end) left = 0;
    else if (role === 'value' && left-- > 0) captions.set(pairs[pair as number] as Pair, caption);
  }
  return captions;
}
