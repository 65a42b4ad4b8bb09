import type { Rule } from '../rescue/rule-schema.js';
import { type Line, Sheet } from '../rescue/sheet.js';
import { CATEGORIES, loneCategories, proceduresInProse, TOP_LINES } from './categories.js';
import { type Context, type Sample, shareOf } from './context.js';
import { ledValues } from './led-values.js';
import { markupSenses } from './markup-names.js';
import { announcers, bodiesInFrame, everyFirm, namedBodies } from './named-parties.js';
import { namingLines } from './naming-lines.js';
import { loneCodes, lotLines, titlesAfterCodes } from './numbered-lines.js';
import { mayBePersonal } from './personal.js';
import { selectorOf } from './selectors.js';
import { loneCompanies, strayLabels, WANTED } from './stray-labels.js';

/** A rule that may find a fact which has no label of its own. The model judges what it takes, as it does a key. */
export interface Candidate {
  rule: Rule;
  /** What kind of place it is, which is a signal. */
  origin: string;
  /** The words that lead up to the value, if any do. */
  label?: string;
  /** The only targets that it can be for. */
  only?: string[];
}

/** Places are looked for on this many pages, and then tried on all. */
const PAGES_SEARCHED = 8;
const MOST_PLACES = 48;
export const AT_A_PLACE = [
  'title',
  'buyer',
  'reference',
  'procedureId',
  'publishedOn',
  'deadline',
  'description',
  'estimatedValue',
  ...CATEGORIES,
];

/** Headings, the first lines, and the elements of loose lines near the top. */
function places(samples: readonly Sample[], lines: Line[][]): Candidate[] {
  const selectors = lines.flatMap((ofPage) =>
    ofPage
      .slice(0, TOP_LINES * 3)
      .filter(({ paired, segment }) => !paired || segment.heading)
      .slice(0, TOP_LINES)
      .flatMap((line) => selectorOf(line) ?? []),
  );
  // A heading or a loose line may hold two facts, each in an element of its own.
  const inLines = samples.slice(0, PAGES_SEARCHED).flatMap(({ page: { segments }, pieces }) => {
    const loose = new Set(pieces.flatMap(({ role, segment }) => (role === 'unpaired' ? segment : [])));
    const later = segments.filter(({ line, text }, at) => segments[at - 1]?.line === line && text.length > 3);
    return [
      ...later.filter(({ heading }) => heading > 0 && heading < 4).slice(0, 4),
      ...later.filter((segment) => loose.has(segment) && !segment.margin && !segment.badge).slice(0, 8),
    ].flatMap((segment) => selectorOf({ text: segment.text, segment }) ?? []);
  });
  const isMarked = samples.some(({ page }) => page.format === 'html');
  const found: Candidate[] = [
    ...[1, 2, 3, 4, 5].map((heading) => ({ rule: { heading }, origin: `heading ${Math.min(heading, 3)}` })),
    ...[...new Set([...selectors.slice(0, MOST_PLACES / 2), ...inLines, ...selectors])]
      .slice(0, MOST_PLACES)
      .map((select) => ({ rule: { select }, origin: 'element' })),
    ...[1, 2].flatMap((heading) =>
      [1, -1, 2].map((offset) => ({
        rule: { heading, offset },
        origin: `${offset > 0 ? 'below' : 'above'} a heading`,
      })),
    ),
    ...Array.from({ length: isMarked ? 6 : 10 }, (_, at) => ({ rule: { line: at + 1 }, origin: 'first lines' })),
    { rule: { line: 1, offset: -1 }, origin: 'first lines' },
  ];
  const titles = samples.flatMap(({ page }) => page.title || []);
  const origin = titles.every((title) => / [-–|•] /.test(title)) ? 'page title in parts' : 'page title';
  if (titles.length > 0) found.push({ rule: { pageTitle: true }, origin });
  return found.flatMap((place): Candidate[] => [
    { ...place, only: AT_A_PLACE },
    ...(place.rule.offset
      ? []
      : [
          {
            rule: { ...place.rule, find: 'code' as const },
            origin: `code in ${place.origin}`,
            only: ['reference', 'procedureId'],
          },
        ]),
  ]);
}

/** Elements anywhere on a page that have no label, and whose id or class names a field. */
function namedElements(lines: Line[][], context: Context): Candidate[] {
  const found = new Map<string, string[]>();
  for (const line of lines.flat()) {
    const select = !line.paired && line.text.length < 400 && selectorOf(line);
    if (!select || found.has(select)) continue;
    const senses = markupSenses(line.segment, context);
    const named = WANTED.filter((target) => senses.some((reading) => shareOf(reading, target.senses) > 0.5));
    found.set(
      select,
      named.map(({ name }) => name),
    );
  }
  return [...found]
    .filter(([, only]) => only.length > 0)
    .slice(0, MOST_PLACES / 2)
    .map(([select, only]) => ({ rule: { select }, origin: 'element', only }));
}

/** A page's title often joins the notice's name to the site's, and a buyer's name often opens the first sentence. */
const PARTS: Candidate[] = [
  { rule: { pageTitle: true, pattern: '^(.+) [-–|•] ' }, origin: "start of the page's title", only: ['title'] },
  {
    rule: { pageTitle: true, pattern: '^.+ [-–|•] (.+)$' },
    origin: "end of the page's title",
    only: ['title', 'buyer'],
  },
  ...[1, 2].map((heading) => ({
    rule: { heading, pattern: ' \\S*\\d\\d [-–] (.+)$' },
    origin: 'heading after its code',
    only: ['title'],
  })),
  ...[1, 2].map((heading) => ({
    rule: { heading, pattern: '^[^:]{3,40}: (.+)$' },
    origin: 'heading after its colon',
    only: ['title'],
  })),
  {
    rule: { pattern: '["«“„「《] ?([^"«»“”„」》]{14,300}?),? ?["»”“」》]' },
    origin: 'quotation marks',
    only: ['title'],
  },
  ...[1, 2, 3, 4, 5].map((line) => ({
    rule: { line, find: 'name' as const },
    origin: 'start of a first line',
    only: ['buyer'],
  })),
];

/** Eight digits after the letters CPV need no check digit to be a code. */
export const AFTER_CPV: Candidate = {
  rule: { pattern: '(?i)CPV\\D{1,20}(\\d{8})\\b', all: true },
  origin: 'CPV code anywhere',
  only: ['cpv'],
};

export function findCandidates(samples: readonly Sample[], context: Context): Candidate[] {
  const sheets = samples.map(({ page, pairs, pieces }) => new Sheet(page, pairs, pieces));
  const all = sheets.map(({ lines }) => lines);
  const step = Math.ceil(samples.length / PAGES_SEARCHED);
  const some = all.filter((_, at) => at % step === 0);
  const placed = places(samples, some);
  const isNew = ({ rule, only = [] }: Candidate): boolean =>
    only.some((name) => !AT_A_PLACE.includes(name)) || placed.every((place) => place.rule.select !== rule.select);
  const found: Candidate[] = [
    ...placed,
    ...namedElements(some, context).filter(isNew),
    ...PARTS,
    ...namingLines(samples, sheets, context),
    ...namedBodies(samples, some, context),
    ...announcers(some, context),
    ...bodiesInFrame(samples, context),
    ...everyFirm(samples, some, context),
    ...loneCodes(all),
    ...titlesAfterCodes(some),
    ...loneCategories(all, context),
    ...proceduresInProse(some, context),
    ...lotLines(some, context),
    ...ledValues(samples, all, context),
    ...strayLabels(samples, some, context),
    ...loneCompanies(samples, some),
    { rule: { pattern: '(?:^|[^\\w-])(\\d{8}-\\d)\\b', all: true }, origin: 'CPV code anywhere', only: ['cpv'] },
    AFTER_CPV,
  ];
  return found.filter(({ rule: { after, before, near } }) => !mayBePersonal(after ?? before ?? near ?? '', context));
}
