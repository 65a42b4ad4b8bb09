import { escapeUTF8 } from 'entities/escape';
import { type Random, seeded } from '../../demo/random.js';
import type { Page } from '../../shared/extraction/read/page.js';
import type { AnsweredSet } from '../corpus.js';
import type { Answers } from './answers.js';
import { type Field, type Markup, pickColumnTable, pickMarkup, pickSubLabels } from './markup.js';
import { surround } from './surroundings.js';

const MAX_PAIRS = 36;
const MAX_LINES = 14;
const SHORT_SITES = 0.3;
const ANY_COLON = /() ?(?::(?=\s|$)|：)/g;
/** A colon after a few words, which one set's answers take for a label's and another's do not. */
const SUB_LABEL = /((?:^|[\n,;.])[^\n,;:]{0,35}?) ?(?::(?=\s|$)|：)/g;
const AMOUNT = /^[^\n]{0,6}\d(?:[.,]\d\d| [A-Z]{3}| ?\p{Sc})[^\n\d]{0,6}$/u;
const ROMAN = ['I', 'II', 'III', 'IV', 'V', 'VI'];

/** Letters swapped for those of another script, so that neither case nor the vocabulary helps. */
const inScript =
  (first: number, count: number, spaces: boolean) =>
  (text: string): string => {
    const swapped = text.replace(/[\p{L}\p{M}]/gu, (letter) =>
      String.fromCharCode(first + (letter.toLowerCase().charCodeAt(0) % count)),
    );
    return spaces ? swapped : swapped.replace(/(?<=\p{L}) (?=\p{L})/gu, '');
  };
const asIs = (text: string): string => text;
const [hebrew, arabic, thai] = [inScript(0x5d0, 27, true), inScript(0x628, 19, true), inScript(0xe01, 46, false)];
/** A Latin or Cyrillic language that the vocabulary does not know. */
const unknown = (text: string): string =>
  text.replace(/[aeoаео]/g, (vowel) => 'eoaеоа'['aeoаео'.indexOf(vowel)] as string);
const SCRIPTS = [asIs, asIs, asIs, asIs, asIs, asIs, unknown, unknown, hebrew, arabic, thai];

const HEADINGS = [
  '<h2>#</h2>',
  '<h3>#</h3>',
  '<h2>#</h2>',
  '<p><b>#</b></p>',
  '<div class="section-title">#</div>',
  '<legend>#</legend>',
  '<div>#</div>',
  '<p><b>#:</b></p>',
  '<b>#</b><br>',
  '<table><tr><th colspan="2">#</th></tr></table>',
  '',
];

const plainText = (random: Random): Markup => {
  const field = random.pick<(field: Field) => string>([
    ([label, value]) => `${label}: ${value}`,
    ([label, value]) => `${label}: ${value}`,
    ([label, value]) => `${label}:\n${value}\n`,
    ([label, value]) => `${label.padEnd(40)}   ${value}`,
    ([label, value]) => `${label} = ${value}`,
  ]);
  const end = random.pick(['\n', '\n\n', '\n\n']);
  return {
    render: (fields) => fields.map(field).join('\n').replaceAll('<br>', '\n') + end,
    encloses: false,
    flows: true,
    plain: true,
  };
};

/** A site that prints the labels and values of some real pages in markup of its own. */
export function inventSite(set: AnsweredSet, sources: Page[], seed: string): { content: string; truth: Answers }[] {
  const site = seeded(`site ${seed}`);
  const unspaced = set.language === 'zh';
  const script = unspaced ? asIs : site.pick(SCRIPTS);
  const isText = site.chance(0.1);
  const html = isText ? asIs : escapeUTF8;
  const pairsOf = ({ uri }: Page): Field[] =>
    (set.truth[uri]?.pairs ?? []).map(([label, value]) => [
      script(label),
      script(value.split('\n', MAX_LINES).join('\n')),
    ]);
  const everyPair = set.pages.flatMap(pairsOf);
  const labels = new Set(everyPair.map(([label]) => label));
  const words = everyPair.flatMap(([label]) => label.match(unspaced ? /\p{L}{2}/gu : /\p{L}{3,14}/gu) ?? []);
  const phrase = (random: Random, count: number): string => {
    const text = Array.from({ length: count }, () => random.pick(words).toLowerCase()).join(unspaced ? '' : ' ');
    const capitalised = text.charAt(0).toUpperCase() + text.slice(1);
    return labels.has(capitalised) ? phrase(random, count + 1) : capitalised;
  };
  const main = isText ? plainText(site) : pickMarkup(site, unspaced);
  const second = isText ? main : pickMarkup(site, unspaced);
  const [subLabels, nesting] = [pickSubLabels(site, unspaced), isText ? 0 : site.pick([0, 0, 0.15, 0.5])];
  const [columnTable, headingTag] = [pickColumnTable(site), isText ? '#\n' : site.pick(HEADINGS)];
  const [numbering, blanks, links] = [
    site.pick(['', '', '', 'sections', 'labels', 'letters', 'outline']),
    site.pick([0, 0, 0.1, 0.3]),
    site.pick([0, 0.1]),
  ];
  // On a short page, a pair has no run of others to lean on.
  const isShort = site.chance(SHORT_SITES);
  const length = isShort ? site.between(1, 4) : site.between(8, MAX_PAIRS);
  const [skipped, blank] = [site.between(0, 3) * 0.2, site.pick(['', '', '-'])];
  const [remarks, strays] = [site.chance(0.5), site.pick([0, isShort ? 1 : 0, 0.5])];
  const numberOf = (count: number): string => (unspaced ? `${'一二三四五六七八九十'[count % 10]}、` : `${count + 1}. `);
  const titles = everyPair
    .map(([, value]) => value)
    .filter((value) => value.length > 15 && value.length < 150 && !/[:：\n]/.test(value));

  return sources.map((source, number) => {
    const page = seeded(`page ${seed} ${number}`);
    const all = pairsOf(source);
    const from = Math.floor(Math.max(pairsOf(sources[0] as Page).length - length, 0) * skipped);
    const truth = { pairs: [] as Field[], headings: [] as string[] };
    // What a label decides, it decides on every page.
    const by = (label: string, matter: string): Random => seeded(`${seed} ${matter} ${label}`);
    const sections: Field[][] = [];
    for (const pair of all.slice(Math.min(from, Math.max(all.length - length, 0))).slice(0, length)) {
      if (sections.length === 0 || (by(pair[0], 'break').chance(0.17) && (sections.at(-1) as Field[]).length > 1))
        sections.push([]);
      sections.at(-1)?.push(pair);
    }
    // A table of two columns under a head is the hardest to tell from one of labels and values.
    const last = sections.at(-1) ?? [];
    const narrow = last.length > 2 && by('', 'narrow').chance(0.3) ? last.splice(-2) : undefined;
    if (narrow) sections.push(narrow);
    const varied = (value: string): string => value.replace(/\d/g, () => String(page.between(0, 9)));

    function asColumns(pairs: Field[], random: Random): string {
      const counts = random.chance(0.3) ? ['No.'] : [];
      const rows = Array.from({ length: random.pick([1, 1, page.between(1, 5)]) }, (_, row) => [
        ...counts.map(() => String(row + 1)),
        ...pairs.map(([label, value]) =>
          row ? varied(page.pick(everyPair.filter(([other]) => other === label))[1]) : value,
        ),
      ]);
      const heads = [...counts, ...pairs.map(([label]) => label)];
      truth.pairs.push(...rows.flatMap((row) => row.map((value, at): Field => [heads[at] as string, value])));
      const cells = rows.map((row) => row.map((value) => html(value.replaceAll('\n', ' '))));
      return isText
        ? `${[heads, ...cells].map((row) => row.join('\t')).join('\n')}\n\n`
        : columnTable(heads.map(html), cells);
    }

    /** A colon inside a value can be told from a label's only where the value has its own element. */
    function fieldOf([label, whole]: Field, keepsColons: boolean): Field {
      if (by(label, 'blank').chance(blanks) && page.chance(0.7)) {
        truth.headings.push(label);
        return [html(label), blank];
      }
      const remark = remarks && AMOUNT.test(whole) ? `\n${phrase(by('', 'remark'), 2)}` : '';
      const value = whole.replace(keepsColons ? SUB_LABEL : ANY_COLON, '$1') + remark;
      truth.pairs.push([label, value]);
      const lines = html(value).replaceAll('\n', '<br>');
      return [html(label), !isText && by(label, 'link').chance(links) ? `<a href="/">${lines}</a>` : lines];
    }

    function asFields(pairs: Field[], { render, encloses, plain }: Markup, section: number): string {
      const fields: Field[] = [];
      for (let at = 0; at < pairs.length; at++) {
        const pair = pairs[at] as Field;
        const random = by(pair[0], 'nesting');
        const [nests, hasOwnText] = [random.chance(nesting) && !plain, random.chance(0.4)];
        const from = at + Number(hasOwnText);
        const inner = nests
          ? pairs.slice(from, from + random.between(1, 4)).filter(([label]) => label.length < 90)
          : [];
        if (inner.length === 0) {
          fields.push(fieldOf(pair, encloses));
          continue;
        }
        const [label, own]: Field = hasOwnText ? fieldOf(pair, false) : [phrase(random, random.between(2, 4)), ''];
        if (!hasOwnText) truth.headings.push(label);
        const lines = subLabels(inner.map((field) => fieldOf(field, false)));
        fields.push([label, own || !encloses ? `${own}<br>${lines}` : lines]);
        at = pairs.indexOf(inner.at(-1) as Field);
      }
      const lead = (at: number): string =>
        numbering === 'labels'
          ? numberOf(at)
          : numbering === 'letters'
            ? `${String.fromCharCode(97 + (at % 26))}) `
            : numbering === 'outline'
              ? `${ROMAN[section % ROMAN.length]}.${at + 1}) `
              : '';
      return render(fields.map(([label, value], at) => [lead(at) + label, value]));
    }

    const notice = sections.map((pairs, at) => {
      const random = by((pairs[0] as Field)[0], 'section');
      const title = phrase(random, random.between(2, 3));
      truth.headings.push(title);
      const heading = headingTag.replace(
        '#',
        (numbering === 'sections' ? numberOf(at) : numbering === 'outline' ? `${ROMAN[at % ROMAN.length]}. ` : '') +
          title,
      );
      const fits =
        pairs.length > 1 &&
        pairs.length < 9 &&
        pairs.every(([label, value]) => label.length < 50 && value.length < 200);
      const markup = random.chance(0.2) ? second : main;
      // Lots and items repeat their labels.
      const item = (count: number): string =>
        asFields(
          pairs.map(([label, value]) => [label, count ? varied(value) : value]),
          markup,
          at,
        );
      const items = (): string =>
        Array.from({ length: fits && random.chance(0.15) ? page.between(2, 6) : 1 }, (_, count) => item(count)).join(
          '',
        );
      const stray = !markup.flows && random.chance(strays) ? `<p>${phrase(random, random.between(3, 12))}.</p>` : '';
      const body = ((random.chance(0.3) || pairs === narrow) && fits ? asColumns(pairs, random) : items()) + stray;
      return isText || seeded(`wrap ${seed}`).chance(0.5)
        ? heading + body
        : `<div class="panel">${heading}${body}</div>`;
    });
    if (isText || (isShort && seeded(`bare ${seed}`).chance(0.5))) return { content: notice.join(''), truth };
    const fixed = seeded(`words ${seed}`);
    const otherTitle = (): string => html(titles.length > 0 ? page.pick(titles) : phrase(page, 6));
    const siteWords = {
      short: () => phrase(fixed, fixed.between(1, 3)),
      label: () => phrase(fixed, 2),
      sentence: () => `${phrase(fixed, fixed.between(6, 20))}.`,
      title: otherTitle(),
      otherTitle,
      figure: () => varied('00.00.0000'),
    };
    return { content: surround(notice.join(''), siteWords, seeded(`around ${seed}`)), truth };
  });
}
