import { LANGUAGES, type Language } from '../../shared/extraction/vocabulary/languages.js';
import type { Notice } from '../../shared/model/notice.js';
import type { Bank } from './bank.js';
import { type Chance, pickOf } from './chance.js';
import { isHeldOut } from './text-models.js';

/** A label with its value, and the meanings that it should get. */
export interface Row {
  label: string;
  value: string;
  fields: string[];
}

/** Rows under a heading, one below the other or as a table with a row for each item. */
export interface Part {
  heading?: string | undefined;
  rows?: Row[];
  table?: Row[][];
  parts?: Part[];
  loose?: Loose;
}

/** A line without a label, with the kind of element that holds it. */
export interface Loose {
  text: string;
  tag: string;
  /** The parts of it that are facts, as printed. */
  facts?: { field: string; value: string }[];
}

export interface InventedNotice {
  head: Loose[];
  parts: Part[];
  title: string;
  notice: Notice;
}

/** Makes up one page of a portal. `portal` gives the same choices on all its pages, and `page` other ones on each. */
export class Author {
  readonly vocabulary: Language;
  readonly day: number;
  /** Whether it follows the standard forms of the EU, with their numbered sections. */
  readonly isForm: boolean;
  private readonly dateStyle: number;
  private readonly used = new Set<string>();

  constructor(
    private readonly bank: Bank,
    language: string,
    readonly portal: Chance,
    readonly page: Chance,
  ) {
    this.vocabulary = LANGUAGES.get(language) as Language;
    this.dateStyle = portal();
    this.isForm = portal() < 0.2;
    this.day = Math.floor(page() * 3000);
  }

  has = (share: number): boolean => this.portal() < share;

  /** A label of one of these senses that the page has not used, more often than not one that the model has not seen. */
  label(...senses: string[]): string {
    const all = this.bank.get(pickOf(senses, this.portal)) ?? ['?'];
    const isBare =
      /^(?:name|organisation|number|date|time|value|type|id|lot|locality|postalCode|country|address|weight|currency)$/.test(
        senses[0] ?? '',
      );
    const free = all.filter((text) => isBare || !this.used.has(text));
    const unseen = free.filter(isHeldOut);
    const label = pickOf(
      this.has(isBare ? 0.15 : 0.45) && unseen.length > 0 ? unseen : free.length > 0 ? free : all,
      this.portal,
    );
    this.used.add(label);
    return label;
  }

  /** A value that the model has not seen, as no real page's has been. */
  text(kind: string, chance = this.page): string {
    const all = this.bank.get(`=${kind}`) ?? ['?'];
    const unseen = all.filter(isHeldOut);
    return pickOf(unseen.length > 2 ? unseen : all, chance);
  }

  term = (list: string | undefined, chance = this.page): string =>
    pickOf((list ?? '?').split(',').slice(0, 3), chance).trim();

  digits = (count: number): string =>
    Array.from({ length: count }, (_, at) => Math.floor(this.page() * (at ? 10 : 9)) + (at ? 0 : 1)).join('');

  code(): string {
    const shape = pickOf(
      ['20##/####', 'AB-#####', '########', '###/20##/ZP', 'P##V######', '20##-###-###', '#####', 'TN ###/##'],
      this.portal,
    );
    return shape.replace(/#+/g, (run) => this.digits(run.length));
  }

  iso = (days: number): string => new Date(Date.UTC(2016, 0, 1 + this.day + days)).toISOString().slice(0, 10);

  date = (days: number): string =>
    this.dateStyle < 0.5 ? this.iso(days) : this.iso(days).split('-').reverse().join('.');

  time = (): string => `${10 + Math.floor(this.page() * 7)}:00`;

  amount = (size = 5): number => Number(this.digits(size + Math.floor(this.page() * 2)));

  row = (senses: string | string[], value: string, ...fields: string[]): Row => ({
    label: this.label(...[senses].flat()),
    value,
    fields,
  });

  /** A row that looks like a fact, or is plain filler, and means nothing. */
  decoy(): Row {
    const kind = pickOf(
      [
        'otherDate',
        'otherDate',
        'otherAmount',
        'otherParty',
        'otherCode',
        'otherCount',
        'none',
        'none',
        'none',
        'place',
      ],
      this.portal,
    );
    const style = this.portal();
    const fixed = this.has(0.4) ? this.portal : this.page;
    const values: Record<string, () => string> = {
      otherDate: () => this.date(Math.floor(this.page() * 80) - 10) + (style < 0.4 ? ` ${this.time()}` : ''),
      otherAmount: () => `${this.amount(3)} EUR`,
      otherParty: () =>
        this.text(
          pickOf(['person', 'company', 'publicBody'], () => style),
          fixed,
        ),
      otherCode: () => this.code(),
      otherCount: () => this.digits(1),
      place: () => this.text('address'),
      none: () =>
        style < 0.4
          ? this.term(this.vocabulary.answers[style < 0.2 ? 'yes' : 'no'])
          : style < 0.8
            ? this.text('prose', fixed)
            : `+1 555 ${this.digits(6)}`,
    };
    // Any label that the model does not know may have any value.
    return this.row(this.has(0.15) ? 'none' : kind, (values[kind] as () => string)());
  }

  decoys = (most: number): Row[] => Array.from({ length: Math.floor(this.portal() * (most + 1)) }, () => this.decoy());

  section = (number: string, ...senses: string[]): string => (this.isForm ? `${number}. ` : '') + this.label(...senses);

  /** A name, which some portals print with its address. */
  block = (name: string): string => (this.has(this.isForm ? 0.5 : 0.15) ? `${name}, ${this.text('address')}` : name);

  /** What follows a party's name. */
  details(meant: boolean): Row[] {
    const field = (name: string): string[] => (meant ? [name] : []);
    const isSplit = this.has(0.5);
    return [
      ...(this.has(0.6) ? [this.row('id', this.digits(8), ...field('id'))] : []),
      ...(this.has(0.5) && !isSplit ? [this.row('address', this.text('address'), ...field('address'))] : []),
      ...(isSplit && this.has(0.6)
        ? [
            this.row('locality', this.text('person').split(' ').at(-1) as string, ...field('locality')),
            this.row('postalCode', this.digits(5), ...field('postalCode')),
            this.row('country', pickOf(['France', 'Spain', 'Poland'], this.page), ...field('country')),
          ]
        : []),
      ...(this.has(0.15) ? [this.row('nuts', `DE${this.digits(3)}`)] : []),
      ...(this.has(0.3) ? [this.row('otherParty', this.text('person'))] : []),
    ];
  }
}
