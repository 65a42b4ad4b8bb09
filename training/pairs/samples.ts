import { seeded } from '../../demo/random.js';
import type { Page } from '../../shared/extraction/read/page.js';
import { readPage } from '../../shared/extraction/read/read.js';
import type { AnsweredSet } from '../corpus.js';
import { asPlainText } from '../plain-text.js';
import type { Answers } from './answers.js';
import { inventSite } from './sites.js';

/** Pages that are learned from together, and some others of the same source. */
export interface Sample {
  /** The family whose pages or words it has. */
  family: string;
  language: string;
  pages: Page[];
  unseen: Page[];
  answers: Map<Page, Answers>;
  /** How much each of its pages counts. */
  share: number;
}

/** The pages of a sample that become examples. The others only add to its counts. */
export const TAUGHT = 3;
const SMALL_SIZES = [1, 1, 2, 2, 3, 4];
const LARGEST = 24;
/** How much a family's real pages count together, a mock-up's page, a copy as text, and a generated page. */
const FAMILY_WEIGHT = 45;
const MOCKUP_WEIGHT = 2.5;
const COPY_WEIGHT = 1;
const GENERATED_WEIGHT = 0.8;
const SITES_PER_FAMILY = 56;
const SITE_SIZES = [1, 1, 1, 2, 2, 2, 3, 3, 5, 10];

/** A page that was decoded wrongly cannot be matched with its answers. */
const answeredPages = ({ pages, truth }: AnsweredSet): Page[] =>
  pages.filter(({ uri, warnings }) => truth[uri]?.pairs?.length && warnings.length === 0);

function realSamples(set: AnsweredSet): Omit<Sample, 'share'>[] {
  const { family, language, truth } = set;
  const all = answeredPages(set);
  const answers = new Map(all.map((page) => [page, truth[page.uri] as Answers]));
  const whole = Math.min(all.length, LARGEST);
  const sizes = [
    ...SMALL_SIZES.filter((size) => size < whole).slice(0, all.length),
    ...(whole > 10 ? [8, whole, whole, whole, whole, whole, whole] : []),
    whole,
  ];
  let next = 0;
  return sizes.map((size) => {
    const turned = [...all.slice(next), ...all.slice(0, next)];
    next = (next + Math.min(size, TAUGHT)) % all.length;
    return { family, language, pages: turned.slice(0, size), unseen: turned.slice(size, size + 1), answers };
  });
}

async function generatedSample(set: AnsweredSet, seed: string): Promise<Sample> {
  const random = seeded(seed);
  const real = answeredPages(set);
  const size = Math.min(random.pick(SITE_SIZES), real.length);
  const from = random.between(0, real.length - 1);
  const sources = [...real.slice(from), ...real.slice(0, from)].slice(0, size + 1);
  const answers = new Map<Page, Answers>();
  for (const [at, { content, truth }] of inventSite(set, sources, seed).entries())
    answers.set(await readPage({ uri: `${seed}-${at}`, bytes: Buffer.from(content) }), truth);
  const pages = [...answers.keys()];
  const { family, language } = set;
  const share = GENERATED_WEIGHT / Math.sqrt(Math.min(size, TAUGHT));
  return { family, language, pages: pages.slice(0, size), unseen: pages.slice(size), answers, share };
}

/** Samples of each size from the sets that have pair answers, and sites generated from their labels and values. */
export async function samplesOf(corpus: AnsweredSet[]): Promise<Sample[]> {
  const sets = corpus.filter((set) => answeredPages(set).length > 0);
  const samples: Sample[] = [];
  for (const family of new Set(sets.flatMap(({ family, isMockup }) => (isMockup ? [] : family)))) {
    const members = sets.filter((set) => set.family === family && !set.isMockup);
    const real = members.flatMap(realSamples).filter((_, at, all) => at % Math.ceil(all.length / 15) === 0);
    const taught = real.reduce((sum, { pages }) => sum + Math.min(pages.length, TAUGHT), 0);
    // A family of one page says less than one of many, and is repeated so that no step of the descent is huge.
    const total = FAMILY_WEIGHT * Math.min(0.4 + taught / 10, 1);
    const copies = Math.ceil(total / taught / 2);
    for (let copy = 0; copy < copies; copy++)
      samples.push(...real.map((sample) => ({ ...sample, share: total / taught / copies })));
    for (let site = 0; site < SITES_PER_FAMILY; site++)
      samples.push(await generatedSample(members[site % members.length] as AnsweredSet, `${family}-${site}`));
  }
  for (const set of [...sets.filter(({ isMockup }) => isMockup), ...(await asPlainText(sets))]) {
    const share = set.isCopy ? COPY_WEIGHT : MOCKUP_WEIGHT;
    for (const sample of realSamples(set).slice(-1)) if (sample.pages[0]) samples.push({ ...sample, share });
  }
  return samples;
}
