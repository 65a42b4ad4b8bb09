import { type Claim, type Fact, sharedHeadings } from './claims.js';
import type { FieldReaders, Printed } from './field-readers.js';
import { anyNumber } from './mapping.js';

export type Outcome = 'won' | 'lost' | 'pending' | 'unawarded';

/** A row's outcome stands within this many pairs of its name. */
const REACH = 12;

/** What a value says became of a bid, in words, or as the answer to a label such as "Winner?" or "Rejected?". */
export function readOutcome({ label, value }: Printed, { categories }: FieldReaders): Outcome | undefined {
  const answer = categories.answer('bidOutcome', value);
  if (answer === undefined) return categories.outcome(value)?.category as Outcome | undefined;
  const asked = categories.outcome(label)?.category ?? 'won';
  // A bid that was admitted, or not rejected, has not won yet.
  if (asked === 'pending') return answer ? undefined : 'lost';
  if (asked === 'won') return answer ? 'won' : 'lost';
  return answer ? 'lost' : undefined;
}

/** An outcome under "Lot 3" is not that of a name under "Lot 2". */
function isElsewhere({ pair }: Claim, name: Claim): boolean {
  const depth = sharedHeadings(pair, name.pair);
  const [own, other] = [pair.section[depth], name.pair.section[depth]];
  return !!own && !!other && anyNumber(own) === anyNumber(other);
}

/** What the claims of one offer say became of it. Any rank but the first has lost, unless words say otherwise. */
export function outcomeOf(item: Claim[], name: Claim | undefined, readers: FieldReaders): Fact<Outcome> | undefined {
  const said: Fact<Outcome>[] = [];
  let ranked: Fact<Outcome> | undefined;
  for (const claim of item) {
    if (name && (Math.abs(claim.at - name.at) > REACH || isElsewhere(claim, name))) continue;
    const value = claim.field === 'bidOutcome' && readOutcome(claim.pair, readers);
    if (value) said.push({ value, claim });
    if (claim.field === 'rank' && Number(/\d+/.exec(claim.pair.value)?.[0]) > 1) ranked = { value: 'lost', claim };
  }
  // A bid is admitted first, and wins or loses later.
  return said.find(({ value }) => value !== 'pending') ?? said[0] ?? ranked ?? (name && outcomeInLabel(name, readers));
}

/** "Selected bidder" has won, and a name under "Unsuccessful bidders" has lost. An entry that a person wrote stands. */
function outcomeInLabel(claim: Claim, { categories }: FieldReaders): Fact<Outcome> | undefined {
  const { label, section } = claim.pair;
  const said = (categories.outcome(label) ?? categories.outcome(section.at(-1) ?? ''))?.category;
  const isNews = claim.field === 'bidder' ? said === 'won' && !!categories.outcome(label) : said === 'lost';
  return isNews && claim.entry.score !== undefined ? { value: said as Outcome, claim } : undefined;
}
