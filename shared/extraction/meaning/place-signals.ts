import { meanOf } from '../../model/mean.js';
import { isUnspaced } from '../../model/words.js';
import type { Segment } from '../read/page.js';
import { byTypeOrder } from '../vocabulary/categories.js';
import type { Context } from './context.js';
import { type Signals, squashed } from './signals.js';
import type { Occurrence, Survey, Usage } from './usages.js';

const TITLE_NAME = /title|titel|titre|titulo|head|name|subject/i;

/** What a page says of a value outside its pair. */
export interface Echoes {
  title: string;
  heading: string;
  /** How many of its own pairs have each value. */
  values: Map<string, number>;
  /** All that it prints, squashed. */
  text(): string;
  /** What its menus and footers print, squashed. */
  frame: string;
  size: number;
  segments: Segment[];
  /** The first segment of the pairs whose labels the model knows well. */
  start: number;
  /** The type of notice that its title or its first short lines name. */
  announces: string | undefined;
}

export function echoesOf({ samples, pages }: Survey, { senseOf, readers }: Context): Echoes[] {
  const isOfNotice = ({ pair, usage }: Occurrence): boolean =>
    !usage.candidate &&
    [...senseOf(pair.label).of].some(([sense, p]) => p > 0.7 && sense !== 'none' && !sense.endsWith('Section'));
  const typeNamedIn = (texts: string[]): string | undefined =>
    texts
      .flatMap((text) => (text.length < 90 && readers.categories.choice({ name: 'type' }, text)) || [])
      .flatMap(({ category, share }) => (share >= 0.3 ? category : []))
      .sort(byTypeOrder)[0];
  return samples.map(({ page, pairs }, at) => {
    const start = pages[at]?.find(isOfNotice)?.segment?.index ?? 0;
    const values = new Map<string, number>();
    for (const { value } of pairs) values.set(squashed(value), (values.get(squashed(value)) ?? 0) + 1);
    const headings = page.segments
      .filter(({ heading, furniture }) => heading > 0 && heading < 4 && !furniture)
      .slice(0, 6);
    const above = page.segments
      .slice(Math.max(0, start - 12), start + 3)
      .filter(({ link, furniture }) => !link && !furniture);
    const top = [page.title ?? '', ...[...headings.slice(0, 2), ...above].map(({ text }) => text)];
    let text: string | undefined;
    return {
      text() {
        text ??= [page.title ?? '', ...page.segments.map((segment) => segment.text)].map(squashed).join('|');
        return text;
      },
      title: squashed(page.title ?? ''),
      heading: headings.map(({ text }) => squashed(text)).join(''),
      frame: page.segments
        .flatMap(({ text, furniture, margin }) => (furniture || margin ? squashed(text) : []))
        .join('|'),
      values,
      size: pairs.length,
      segments: page.segments,
      start,
      announces: typeNamedIn(top),
    };
  });
}

/** The share of a value's longer words that the page also prints in other texts, as it does those of its subject. */
function recurringShare(value: string, { text }: Echoes): number {
  if (value.length > 250) return 0;
  const words = value.match(isUnspaced(value) ? /\p{L}{3}/gu : /\p{L}{5,}/gu)?.slice(0, 8) ?? [];
  if (words.length < 2) return 0;
  const others = text().replaceAll(squashed(value), '');
  return meanOf(words, (word) => others.includes(squashed(word).slice(0, 6)));
}

export function placeSignals({ candidate }: Usage, judged: Occurrence[], echoes: Echoes[]): Signals {
  const share = (test: (value: string, page: Echoes, at: number) => boolean): number =>
    meanOf(judged, ({ pair, page, at }) => test(squashed(pair.value), echoes[page] as Echoes, at));
  const isIn = (text: string, value: string): boolean => value.length > 4 && text.includes(value.slice(0, 40));
  const own = candidate ? 0 : 1;
  const set = (test: (segment: Segment, page: Echoes) => number | boolean): number =>
    meanOf(
      judged,
      ({ segment, page }) => segment && !candidate?.rule.pageTitle && test(segment, echoes[page] as Echoes),
    );
  return [
    [candidate ? 'is a link' : 'value is a link', set(({ link }) => link)],
    [
      'among links',
      set(
        ({ index }, { segments }) => meanOf(segments.slice(Math.max(0, index - 4), index + 5), ({ link }) => link) ** 2,
      ),
    ],
    ['is emphasised', set(({ emphasis, heading }) => !!candidate && (emphasis || heading > 0))],
    ['in a long line', set(({ text }) => !!candidate?.rule.find && !candidate.label && text.length > 100)],
    [
      'has its line to itself and its words',
      meanOf(
        judged,
        ({ segment, pair }) =>
          !!candidate?.rule.after && (segment?.text.length ?? 999) < `${candidate.label}${pair.value}`.length + 6,
      ),
    ],
    ["among the page's first lines", set(({ index }) => !!candidate && index < 6)],
    ['in a menu or a footer', set(({ furniture }) => furniture)],
    ['in a side bar', set(({ margin }) => margin)],
    ['is hidden', set(({ hidden }) => hidden)],
    ['in a form for visitors', set(({ editable }) => editable)],
    ['repeated in the frame of the site', share((value, { frame }) => isIn(frame, value))],
    ['its words recur', meanOf(judged, ({ pair, page }) => recurringShare(pair.value, echoes[page] as Echoes))],
    ['page announces an award', share((_, { announces }) => announces === 'award' || announces === 'contract')],
    ['page announces a call', share((_, { announces }) => announces === 'call')],
    ['just above the notice', set(({ index }, { start }) => index < start && index > start - 8)],
    ['far above the notice', set(({ index }, { start }) => index < start - 20)],
    ['among the first pairs', share((_, __, at) => !!candidate && at < 4)],
    ['in the first third', share((_, { size }, at) => at < Math.max(size / 3, 10))],
    ['in the last third', share((_, { size }, at) => at > Math.max((size * 2) / 3, 10))],
    ["in the page's title", candidate?.rule.pageTitle ? 0 : share((value, { title }) => isIn(title, value))],
    [candidate ? 'is in a heading' : 'repeated in a heading', share((value, { heading }) => isIn(heading, value))],
    ['printed three times', share((value, { text }) => value.length > 4 && text().split(value, 4).length > 3)],
    ['repeated in a pair', share((value, { values }) => value.length > 4 && (values.get(value) ?? 0) > own)],
    [candidate ? `from ${candidate.origin}` : 'has a label', 1],
    ['element is named like a title', TITLE_NAME.test(candidate?.rule.select ?? '') ? 1 : 0],
  ];
}
