import type { Pair } from '../../model/record.js';
import { fold } from '../../model/text.js';
import { type Claim, type Claims, changed } from './claims.js';
import type { FieldReaders } from './field-readers.js';

/** "Place of the text", "Instead of", "Date", "Time" and "Read" may stand between the subject and its new value. */
const REACH = 6;
const LONGEST_SUBJECT = 200;

function fieldNamed(text: string, { mentions }: FieldReaders): string | undefined {
  const has = (...concepts: Parameters<typeof mentions>[1][]): boolean => concepts.some((one) => mentions(text, one));
  if (text.length > LONGEST_SUBJECT || has('lot')) return undefined;
  if (has('deadline') && has('bid', 'submission')) return 'deadline';
  if (has('value') && has('estimated')) return 'estimatedValue';
  return has('value') && has('total') ? 'finalValue' : undefined;
}

/** A correction that is appended to its notice repeats the heading and the old value of the date that it replaces. */
function fieldRepeated({ at }: Claim, pairs: readonly Pair[], earlier: Claims): string | undefined {
  const old = pairs[at - 1];
  const heading = fold(old?.section.at(-1) ?? '');
  return earlier
    .ofAny(['deadline', 'bidOpening', 'opensOn'])
    .find(({ pair }) => heading && pair.value === old?.value && fold(pair.section.at(-1) ?? '') === heading)?.field;
}

/** A corrected value claims the field that the words just above it name, and outranks the page's other claims to it. */
export function correctedClaim(
  claim: Claim,
  pairs: readonly Pair[],
  earlier: Claims,
  readers: FieldReaders,
): Claim | undefined {
  const isSubject = ({ value }: Pair): boolean =>
    /\p{L}{3}|\p{Lo}/u.test(value) && !readers.values.findValues(value).length;
  const above = pairs.slice(Math.max(0, claim.at - REACH), claim.at).findLast(isSubject);
  const [named] = [above?.value ?? '', ...claim.pair.section.toReversed()].flatMap(
    (text) => fieldNamed(text, readers) ?? [],
  );
  const field = fieldRepeated(claim, pairs, earlier) ?? named;
  return field ? changed(claim, { field, rank: -1 }) : undefined;
}
