// A PDF stores glyphs as they look, from left to right. This gives back the letters, in the order in which they are read.
import type { PdfItem, PdfPage } from './pdf-text.js';

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}](?<=\p{L})/gu;
const LEFT_TO_RIGHT = /\p{L}(?<![\p{sc=Hebrew}\p{sc=Arabic}\u0640])/gu;
/** Joined Arabic and Hebrew letters, and the Kangxi radicals, which fonts share with ordinary characters. */
const SHAPES = /[\u2f00-\u2fd5\ufb1d-\ufdff\ufe70-\ufefc]/g;
/** Further radicals, each before the character that it stands for. Unicode's normal forms leave these alone. */
const RADICALS =
  '⺟母⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻨麦⻩黄⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀⻳龟';
const BRACKETS = '()[]«»';

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const isRightToLeft = (text: string): boolean => text.search(RIGHT_TO_LEFT) >= 0;

const lettersOf = (glyphs: string): string =>
  glyphs
    .replace(SHAPES, (shape) => shape.normalize('NFKC'))
    .replace(/[\u2e80-\u2ef3]/g, (radical) => RADICALS[RADICALS.indexOf(radical) + 1 || -1] ?? radical);

/** Figures are read from the left, but in such a script they follow each other from the right. */
const turned = (text: string): string =>
  /\p{L}/u.test(text) ? text.trim() : text.trim().split(' ').reverse().join(' ');

/** A page in a right-to-left script is mirrored, so that its lines and tables start at the left like any other's. */
export function asRead(page: PdfPage): PdfPage {
  const { width, rules } = page;
  const items = page.items.map((item) => ({ ...item, text: lettersOf(item.text) }));
  const text = items.map((item) => item.text).join('');
  if (!isRightToLeft(text) || count(text, RIGHT_TO_LEFT) < count(text, LEFT_TO_RIGHT)) return { ...page, items };
  return {
    ...page,
    isMirrored: true,
    items: items.map((item) => ({ ...item, text: turned(item.text), x: width - item.x - item.width })),
    rules: rules.map((rule) => ({ ...rule, left: width - rule.right, right: width - rule.left })),
  };
}

/** Turns round each stretch of a line that runs against its page, such as a number or a Latin name in Arabic. */
export function withTurnedStretches<Item extends PdfItem>(line: Item[], isMirrored = false): Item[] {
  const items = line.toSorted((a, b) => a.x - b.x);
  const isAgainst = ({ text }: Item): boolean =>
    isMirrored ? !isRightToLeft(text) && /[\p{L}\p{Nd}]/u.test(text) : isRightToLeft(text);
  const goesOn = (last: Item, next: Item, start: Item): boolean =>
    (isAgainst(next) || !/\p{L}/u.test(next.text)) &&
    next.x - last.x - last.width < last.size * (/\p{L}/u.test(start.text + next.text) ? 0.6 : 0.15);
  for (let from = 0; from < items.length; from++) {
    const first = items[from] as Item;
    if (!isAgainst(first)) continue;
    let to = from;
    for (let at = from + 1; items[at] && goesOn(items[at - 1] as Item, items[at] as Item, first); at++)
      if (isAgainst(items[at] as Item)) to = at;
    const ends = first.x + (items[to] as Item).x + (items[to] as Item).width;
    const stretch = items.slice(from, to + 1).reverse();
    for (const [at, item] of (to > from ? stretch : []).entries())
      items[from + at] = { ...item, text: item.text.trim(), x: ends - item.x - item.width };
    from = to;
  }
  return items;
}

/** A glyph with no letter is a bullet if it stands alone. In a word it is marked as lost, so that the text gives no fact. */
const withLossesMarked = (text: string): string => text.replace(/(?<!\S)\0(?!\S)/g, '').replaceAll('\0', '\ufffd');

/** Mends what shows only in a whole paragraph: brackets that were stored as they look, and a Thai vowel in two glyphs. */
export function mended<Run extends { text: string }>(runs: Run[]): Run[] {
  const whole = runs.map(({ text }) => text).join('');
  const isTurned = isRightToLeft(whole) && /^[^([«]*[)\]»].*[([«]/.test(whole.slice(0, 2000));
  const turn = (text: string): string =>
    isTurned ? text.replace(/[()[\]«»]/g, (bracket) => BRACKETS[BRACKETS.indexOf(bracket) ^ 1] as string) : text;
  return runs.map((run) => ({ ...run, text: withLossesMarked(turn(run.text)).replaceAll('\u0e4d\u0e32', '\u0e33') }));
}
