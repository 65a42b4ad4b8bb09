import { spread } from '../../model/spread.js';
import { fold } from '../../model/text.js';
import { anyNumber, createMapper } from '../interpret/mapping.js';
import type { Mapping } from '../interpret/meaning-schema.js';
import type { Occurrence, Usage } from './usages.js';

/** A usage with the meanings that it should get. */
export interface Decision {
  usage: Usage;
  fields: string[];
  /** The heading without which its label would not mean that. */
  heading?: string | undefined;
}

/** The words by which to know a heading again: its first few, without its number. */
export function startOf(heading: string): string {
  const words = /\D{2,}/.exec(fold(heading).replace(/^(?:\S+ )?(?:(?:[ivx]+|\d+) )+(?=\D{2})/, ''))?.[0] ?? '';
  return words.trim().split(' ').slice(0, 4).join(' ').slice(0, 60).normalize('NFC');
}

/** A usage's key as an entry names it: with `*` only where the sample shows its number to vary. */
export function keyOf({ key, occurrences }: Usage): string {
  const own = (occurrences[0] as Usage['occurrences'][0]).pair.key;
  return occurrences.every(({ pair }) => pair.key === own) && !/^\D+\d{1,2}$/.test(own) ? own : key;
}

type Place = Pick<Mapping, 'section' | 'after'>;

/** The ways to tell a usage from the others of its key, the widest first. */
export function placesOf({ usage, heading }: Decision): Place[] {
  const [{ pair, above }] = usage.occurrences as [Usage['occurrences'][0]];
  const [inner, ...outer] = pair.section.map(startOf).filter(Boolean).reverse();
  const whole =
    pair.section
      .at(-1)
      ?.replace(/^\S*\d\S* /, '')
      .slice(0, 150) ?? '';
  const sections = inner
    ? [inner, ...outer, ...outer.map((one) => [one, inner]), ...(/\d/.test(whole) || !fold(whole) ? [] : [whole])]
    : [];
  const after = above && anyNumber(above.key);
  return [
    ...(heading && startOf(heading) ? [{ section: startOf(heading) }] : [{}]),
    ...sections.map((section) => ({ section })),
    ...(after && fold(after) ? [{ after }, ...sections.map((section) => ({ section, after }))] : []),
  ];
}

const witnesses = new WeakMap<Usage, Occurrence[]>();

/** A few occurrences that stand for all. An entry can tell them apart by the key above, so each such key has one. */
function witnessesOf(usage: Usage): Occurrence[] {
  const found = witnesses.get(usage) ?? [
    ...spread(usage.occurrences, 3),
    ...spread([...new Map(usage.occurrences.map((one) => [anyNumber(one.above?.key ?? ''), one])).values()], 8),
  ];
  witnesses.set(usage, found);
  return found;
}

/**
 * The entries that give each usage of one key its meanings, the best-founded usage first. Each entry is as wide as it
 * can be without changing what was settled before it, so later ones are the exceptions to earlier ones.
 */
export function entriesFor(
  decisions: Decision[],
  known: readonly Mapping[],
  custom?: Parameters<typeof createMapper>[1],
): Map<Mapping, Usage> {
  const entries = new Map<Mapping, Usage>();
  const tester = (...more: Mapping[]): ((decision: Decision) => boolean) => {
    const assign = createMapper([...known, ...entries.keys(), ...more], custom);
    return ({ usage, fields }) =>
      witnessesOf(usage).every(({ pair, above }) => {
        const given = assign(pair, above?.key).flatMap(({ field }) => (field === 'none' ? [] : field));
        return given.length === fields.length && fields.every((field) => given.includes(field));
      });
  };
  const settled: Decision[] = [];
  let isRight = tester();
  for (const decision of decisions) {
    if (!isRight(decision)) {
      const key = keyOf(decision.usage);
      const wanted = decision.fields.filter((field) => !decision.usage.known.includes(field));
      // A `none` takes away the meanings of wider entries.
      const options = placesOf(decision).flatMap((place) =>
        [wanted, ['none', ...decision.fields]].map((fields) =>
          fields.map((field): Mapping => ({ field, key, ...place })),
        ),
      );
      const found = options.find((option) => option.length > 0 && [decision, ...settled].every(tester(...option)));
      if (!found) continue;
      for (const entry of found) entries.set(entry, decision.usage);
      isRight = tester();
    }
    settled.push(decision);
  }
  return entries;
}
