import { escapePattern } from '../../model/words.js';
import { findCode } from '../rescue/finds.js';
import type { Rule } from '../rescue/rule-schema.js';
import { type Line, Sheet } from '../rescue/sheet.js';
import { CATEGORIES, loneCategories, proceduresInProse, TOP_LINES } from './categories.js';
import { type Context, type Sample, shareOf } from './context.js';
import { ledValues } from './led-values.js';
import { markupSenses } from './markup-names.js';
import { announcers, bodiesInFrame, everyFirm, namedBodies } from './named-parties.js';
import { selectorOf } from './selectors.js';
import { loneCompanies, strayLabels, WANTED } from './stray-labels.js';
import { namesField } from './text-model.js';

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
const MOST_NAMING_LINES = 12;
const KINDS: Record<string, string> = { title: 'title', buyer: 'publicBody' };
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
  if (samples.some(({ page }) => page.title)) found.push({ rule: { pageTitle: true }, origin: 'page title' });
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

/** Loose lines that read as a title or a buyer, each found by the label just below it, or else by its number. */
function namingLines(samples: readonly Sample[], [lines = []]: Line[][], { kindOf }: Context): Candidate[] {
  const { page, pairs, pieces } = samples[0] as Sample;
  const sheet = new Sheet(page, pairs, pieces);
  const first = sheet.start ? sheet.lineOf(sheet.start) : 0;
  const found = lines.slice(0, TOP_LINES * 2).flatMap(({ text, paired, segment }, at): Candidate[] => {
    const fits = !paired && !segment.link && text.length > 6 && text.length < 300;
    const only = Object.keys(KINDS).filter((name) => fits && shareOf(kindOf(text), [KINDS[name] as string]) > 0.4);
    const next = lines[at + 1];
    const before = next?.paired && pairs.find(({ label }) => label.length > 3 && next.text.startsWith(label))?.label;
    const rules: Rule[] = [
      ...(before ? [{ before, offset: -1 }] : []),
      ...(at >= first ? [{ line: at - first + 1 }] : []),
    ];
    return only.length > 0
      ? rules.map((rule) => ({ rule, origin: rule.line ? 'a later line' : 'above a label', only }))
      : [];
  });
  return found.slice(0, MOST_NAMING_LINES);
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
    rule: { heading, pattern: '\\d\\d [-–] (.+)$' },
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

/** A pattern for the codes that are built like this one. */
const patternLike = (code: string): string =>
  (code.match(/\d+|[A-Z]+|./gu) ?? [])
    .map((part) => (/\d/.test(part) ? '\\d+' : /[A-Z]/.test(part) ? '[A-Z]+' : escapePattern(part)))
    .join('');

/** "Tender 17/2024: Road salt", in any line near the top. */
function titlesAfterCodes(lines: Line[][]): Candidate[] {
  const patterns = lines.flatMap((ofPage) =>
    ofPage.slice(0, TOP_LINES).flatMap(({ text, segment }) => {
      const code = !segment.link && findCode(text.slice(0, 200));
      const rest = code ? text.slice(text.indexOf(code) + code.length) : '';
      return code && /^ ?[:–—(-] ?\p{Lu}\S* \S+ \p{L}/u.test(rest)
        ? `${patternLike(code)} ?[:–—(-] ?(\\p{Lu}[^.]{10,}?)\\)?(?:\\. |\\.?$)`
        : [];
    }),
  );
  return [...new Set(patterns)]
    .slice(0, 2)
    .map((pattern) => ({ rule: { pattern }, origin: 'after a code', only: ['title'] }));
}

/** A code that has a line to itself. */
function loneCodes(lines: Line[][]): Candidate[] {
  const patterns = lines.flatMap((ofPage) =>
    ofPage.slice(0, TOP_LINES).flatMap(({ text, paired }) => {
      if (paired || text.length > 40 || !findCode(text) || !/\d{3}/.test(text) || /[\p{Ll}\p{Lo}]/u.test(text))
        return [];
      return `^${patternLike(text)}$`;
    }),
  );
  return [...new Set(patterns)]
    .slice(0, 6)
    .map((pattern) => ({ rule: { pattern }, origin: 'lone code', only: ['reference', 'procedureId'] }));
}

/** Lines such as "Lot 2: Chairs", which give a lot's number and its title. */
function lotLines(lines: Line[][], { senseOf }: Context): Candidate[] {
  const words = lines
    .flat()
    .flatMap(({ text }) => /^(\p{L}[^\d:]{1,20}?) ?\d{1,3}(?: ?[:.–-]+ ?\S| ?:?$)/u.exec(text)?.[1] ?? []);
  return [...new Set(words)]
    .filter((label) => shareOf(senseOf(label), ['lot', 'lotSection']) > 0.5)
    .slice(0, 2)
    .flatMap((label): Candidate[] => {
      const start = `(?i)^${escapePattern(label)} ?`;
      return [
        {
          rule: { pattern: `${start}(\\d{1,3})(?: ?[:.–-]|$)`, all: true },
          origin: 'numbered line',
          label,
          only: ['lot'],
        },
        {
          rule: { pattern: `${start}\\d{1,3} ?[:.–-]+ ?(\\S.*)`, all: true },
          origin: 'numbered line',
          label,
          only: ['lotTitle'],
        },
      ];
    });
}

/** A rule's words go into the dictionary, which users publish. Capitalised ones that name no field may be a person's. */
const mayBePersonal = (words: string, { senseOf }: Context): boolean =>
  words.includes('@') || (/\p{Lu}\S+ \p{Lu}/u.test(words) && namesField(senseOf(words)) < 0.5);

export function findCandidates(samples: readonly Sample[], context: Context): Candidate[] {
  const all = samples.map(({ page, pairs, pieces }) => new Sheet(page, pairs, pieces).lines);
  const step = Math.ceil(samples.length / PAGES_SEARCHED);
  const some = all.filter((_, at) => at % step === 0);
  const worded = [
    ...ledValues(samples, all, context),
    ...strayLabels(samples, some, context),
    ...loneCompanies(samples, some),
  ];
  const placed = places(samples, some);
  const isNew = ({ rule, only = [] }: Candidate): boolean =>
    only.some((name) => !AT_A_PLACE.includes(name)) || placed.every((place) => place.rule.select !== rule.select);
  return [
    ...placed,
    ...namedElements(some, context).filter(isNew),
    ...PARTS,
    ...(samples.length > 0 ? namingLines(samples, some, context) : []),
    ...namedBodies(samples, some, context),
    ...announcers(some, context),
    ...bodiesInFrame(samples, context),
    ...everyFirm(samples, some, context),
    ...loneCodes(all),
    ...titlesAfterCodes(some),
    ...loneCategories(all, context),
    ...proceduresInProse(some, context),
    ...lotLines(some, context),
    ...worded.filter(({ label = '' }) => !mayBePersonal(label, context)),
    { rule: { pattern: '(?:^|[^\\w-])(\\d{8}-\\d)\\b', all: true }, origin: 'CPV code anywhere', only: ['cpv'] },
    { rule: { pattern: 'CPV\\D{1,20}(\\d{8})\\b', all: true }, origin: 'CPV code anywhere', only: ['cpv'] },
  ];
}
