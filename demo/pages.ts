import { DateTime } from 'luxon';
import type { Award, Money, Notice } from '../shared/model/notice.js';
import { escapeHtml, LAYOUTS, type Section } from './layouts.js';
import type { Label, Portal } from './portal.js';
import { type Random, seeded } from './random.js';

const SUBJECTS = [
  { cpv: '45233142-6', type: 'works' },
  { cpv: '45214200-2', type: 'works' },
  { cpv: '30213100-6', type: 'supplies' },
  { cpv: '39130000-2', type: 'supplies' },
  { cpv: '90911200-8', type: 'services' },
  { cpv: '55524000-9', type: 'services' },
] as const;
const TRADE_NAMES = ['Fictiva', 'Imaginex', 'Nonesuch', 'Phantasma', 'Quimera', 'Fabulon', 'Mirago', 'Utopica'];

export interface InventedPage {
  html: string;
  /** The right answers, in the form of a sample set's truth.json. */
  truth: { pairs: [string, string][]; notice: { [Field in keyof Notice]: Notice[Field] | null } };
}

export interface PageOptions {
  /** In the portal's new layout, with some labels renamed. */
  redesigned?: boolean;
  seed?: string;
}

type Fields = [Label, string | false][];

/** What notice 1 is published on. Three more follow each day. */
const FIRST_DAY = { year: 2025, month: 3, day: 10 };

function printMoney({ amount }: Money, { money }: Portal): string {
  const [whole = '', cents] = amount.toFixed(2).split('.');
  return money.pattern.replace('%', `${whole.replace(/\B(?=(?:\d{3})+$)/g, money.thousands)}${money.decimal}${cents}`);
}

const inventMoney = (random: Random, { currency }: Portal): Money => ({
  amount: random.between(500_000, 90_000_000) / 100,
  currency,
});

function inventAward(
  random: Random,
  portal: Portal,
  published: DateTime,
  lot?: string,
): { award: Award; fields: Fields } {
  const date = published.minus({ days: random.between(5, 30) });
  const name = random.pick(portal.suppliers).replace('%', random.pick(TRADE_NAMES));
  const [bids, value] = [random.between(1, 9), inventMoney(random, portal)];
  return {
    award: { ...(lot && { lot }), date: date.toFormat('yyyy-MM-dd'), bids, value, suppliers: [{ name }] },
    fields: [
      ['lot', lot ?? false],
      ['awardDate', date.toFormat(portal.dateFormat)],
      ['bids', String(bids)],
      ['supplier', name],
      ['price', printMoney(value, portal)],
    ],
  };
}

function inventNotice(
  portal: Portal,
  number: number,
  random: Random,
): { notice: InventedPage['truth']['notice']; parts: [string, Fields][] } {
  const published = DateTime.fromObject(FIRST_DAY, { zone: portal.zone, locale: 'en' }).plus({
    days: Math.floor((number - 1) / 3),
  });
  const subject = random.between(0, SUBJECTS.length - 1);
  const { cpv, type } = SUBJECTS[subject] ?? SUBJECTS[0];
  const town = random.pick(portal.towns);
  const buyer = { name: random.pick(portal.buyers).replace('%', town), id: `00${random.between(100_000, 999_999)}` };
  const reference = `${published.year}/${String(number).padStart(5, '0')}`;
  const title = `${portal.subjects[subject]}, ${town} ${published.year + random.between(0, 2)}`;
  const procedure = random.chance(0.75) ? 'open' : 'restricted';
  const guess = random.chance(0.9) ? inventMoney(random, portal) : null;
  const lots = random.pick([0, 0, 1, 1, 2, 3]);
  const deadline = lots === 0 && published.plus({ days: random.between(20, 45) }).set({ hour: random.between(9, 17) });
  const awards = Array.from({ length: lots }, (_, index) =>
    inventAward(random, portal, published, lots > 1 ? String(index + 1) : undefined),
  );
  const paid = awards.reduce((sum, { award }) => sum + (award.value?.amount ?? 0), 0);
  const isPlausible = paid === 0 || (guess && guess.amount >= paid && guess.amount < paid * 2);
  const estimatedValue = guess && (isPlausible ? guess : { ...guess, amount: Math.ceil(paid * 1.15) });
  const { headings, dateFormat } = portal;
  return {
    notice: {
      reference,
      title,
      buyers: [buyer],
      publishedOn: published.toFormat('yyyy-MM-dd'),
      deadline: deadline ? deadline.toFormat("yyyy-MM-dd'T'HH:mm:ssZZ") : null,
      procedure,
      contractType: type,
      cpv: [cpv.slice(0, 8)],
      estimatedValue,
      awards: lots > 0 ? awards.map(({ award }) => award) : null,
    },
    parts: [
      [
        headings.notice,
        [
          ['reference', reference],
          ['published', published.toFormat(dateFormat)],
        ],
      ],
      [
        headings.buyer,
        [
          ['buyer', buyer.name],
          ['buyerId', buyer.id],
          ['town', town],
        ],
      ],
      [
        headings.object,
        [
          ['title', title],
          ['contractType', portal.contractTypes[type]],
          ['cpv', cpv],
          ['estimate', estimatedValue ? printMoney(estimatedValue, portal) : false],
          ['duration', random.chance(0.7) && `${random.between(5, 48)} ${portal.months}`],
        ],
      ],
      [
        headings.procedure,
        [
          ['procedure', portal.procedures[procedure]],
          ['deadline', deadline ? deadline.toFormat(`${dateFormat} HH:mm`) : false],
        ],
      ],
      ...awards.map(({ fields }): [string, Fields] => [headings.award, fields]),
    ],
  };
}

/** A page of the portal, with its menus and its footer around the content. */
export function framePage({ language, site, menu, disclaimer }: Portal, content: string): string {
  const links = menu.map((entry) => `<li><a href="./">${escapeHtml(entry)}</a></li>`).join('');
  return `<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><title>${escapeHtml(site)}</title></head>
<body>
<div id="top"><strong>${escapeHtml(site)}</strong><ul class="menu">${links}</ul></div>
${content}
<div id="bottom"><p>${escapeHtml(disclaimer)}</p></div>
</body>
</html>
`;
}

/** What the portal's notice with this number says, from 1. The same arguments give the same notice. */
export function inventSections(
  portal: Portal,
  number: number,
  { redesigned, seed = '' }: PageOptions = {},
): { sections: Section[]; notice: InventedPage['truth']['notice'] } {
  const { notice, parts } = inventNotice(portal, number, seeded(`${seed} ${portal.name} ${number}`));
  const labels = { ...portal.labels, ...(redesigned && portal.redesign.labels) };
  const sections = parts.map(
    ([heading, fields]): Section => ({
      heading,
      pairs: fields.flatMap(([label, value]): Section['pairs'] => (value ? [[labels[label], value]] : [])),
    }),
  );
  return { sections, notice };
}

export function inventPage(portal: Portal, number: number, options: PageOptions = {}): InventedPage {
  const { sections, notice } = inventSections(portal, number, options);
  const { redesigned } = options;
  const print = LAYOUTS[redesigned ? portal.redesign.layout : portal.layout];
  const body = sections.map((section) => `<h2>${escapeHtml(section.heading)}</h2>\n${print(section)}`).join('\n');
  const html = framePage(portal, `<div id="${redesigned ? 'publication' : 'notice'}">\n${body}\n</div>`);
  return { html, truth: { pairs: sections.flatMap(({ pairs }) => pairs), notice } };
}
