import { spread } from '../../model/spread.js';
import { type Context, shareOf } from './context.js';
import { createFigureSignals } from './figure-signals.js';
import { type Echoes, echoesOf, placeSignals } from './place-signals.js';
import { classSignals, type Signals } from './signals.js';
import { BARE_SENSES, type Target } from './targets.js';
import type { Survey, Usage } from './usages.js';
import { VALUE_SIGNALS, valueSignals } from './value-signals.js';

const VALUES_JUDGED = 4;
const KIND = 'value reads as';
const SECTION = /^(?:\p{L}{3,10} )?(I{1,3}|IV|VI{0,2})[.:) ]/u;

function sampleSignals({ occurrences, firsts }: Usage, { samples }: Survey): Signals {
  const distinct = new Set(
    firsts.map(({ pair }) => pair.value.replace(/\d+/g, (digits) => (pair.value.length > 25 ? '' : digits))),
  ).size;
  const trust = Math.min((firsts.length - 1) / 3, 1);
  const variety = (distinct - 1) / Math.max(firsts.length - 1, 1);
  const coverage = firsts.length / samples.length;
  return [
    ['same on every page', distinct === 1 ? trust : 0],
    ['differs between pages', trust * variety],
    ['on few pages', samples.length > 2 && coverage < 0.3 ? 1 - coverage : 0],
    ['on one page of many', firsts.length === 1 && samples.length > 8 ? 1 : 0],
    ['many on a page', occurrences.length >= 4 * firsts.length ? 1 : 0],
    ['several on a page', Math.min(occurrences.length / firsts.length - 1, 1)],
  ];
}

/** The evidence on one usage that needs no guess at the others. */
export class OwnSignals {
  private readonly echoes: Echoes[];
  private readonly figureSignals: ReturnType<typeof createFigureSignals>;
  private readonly known = new Map<Usage, Signals>();

  constructor(
    private readonly survey: Survey,
    private readonly context: Context,
  ) {
    this.echoes = echoesOf(survey, context);
    this.figureSignals = createFigureSignals(survey, context);
  }

  /** Under a label that surely names it, a title or a name may have any words, so its kind has weights of its own. */
  particular(usage: Usage, { type }: Target, surely: number): Signals {
    const telling = VALUE_SIGNALS[type] ?? /^$/;
    const signals = this.general(usage).filter(([signal]) => !signal.startsWith('value ') || telling.test(signal));
    if (surely === 0 || usage.candidate) return signals;
    return signals.flatMap(([signal, strength]): Signals => {
      if (!signal.startsWith(KIND)) return [[signal, strength]];
      return [
        [signal, strength * (1 - surely)],
        [signal.replace(KIND, 'value under a sure label reads as'), strength * surely],
      ];
    });
  }

  private general(usage: Usage): Signals {
    const found = this.known.get(usage);
    if (found) return found;
    const { senseOf, readers } = this.context;
    const label = usage.label ? senseOf(usage.label) : undefined;
    const headings = usage.section.map(senseOf);
    const judged = spread(usage.firsts, VALUES_JUDGED);
    const signals: Signals = [
      ...classSignals('label reads as', label ? [label] : []),
      ...classSignals('heading reads as', headings.slice(-1)),
      ...classSignals('outer heading reads as', headings.slice(0, -1)),
      ...classSignals('bare label under', headings.slice(-2), shareOf(label, BARE_SENSES)),
      // The standard forms of the EU, and those modelled on them, number their sections alike in every language.
      [
        `in section ${usage.section.map((heading) => SECTION.exec(heading)?.[1]).find(Boolean)}`,
        Number(usage.section.some((heading) => SECTION.test(heading))),
      ],
      ['label is unfamiliar', label ? 1 - label.familiar : 0],
      ['label is long', usage.label.length > 70 ? 1 : 0],
      ['label says revised', usage.label && readers.categories.remark(usage.label)?.category === 'revised' ? 1 : 0],
      // A table's first row may be a lot that found no winner.
      ...valueSignals(usage.candidate ? judged : spread(usage.occurrences, VALUES_JUDGED), this.context),
      ...this.figureSignals(judged),
      ...sampleSignals(usage, this.survey),
      ...placeSignals(usage, judged, this.echoes),
    ];
    const telling = signals.filter(([, strength]) => strength > 0);
    this.known.set(usage, telling);
    return telling;
  }
}
