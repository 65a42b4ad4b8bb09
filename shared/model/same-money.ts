import { mapped } from './lists.js';
import { isSameAmount } from './money.js';
import type { Award, Notice } from './notice.js';

const sumOf = (awards: Award[]): number => awards.reduce((sum, { value }) => sum + (value?.amount ?? 0), 0);

/** Awards that follow each other with one amount. A supplier that comes again starts the next run. */
function runsOf(awards: Award[]): Award[][] {
  const runs: Award[][] = [];
  let names = new Set<string>();
  for (const award of awards.filter(({ value }) => value)) {
    const run = runs.at(-1);
    const own = mapped(award.suppliers ?? [], ({ name }) => name);
    if (run && isSameAmount(run[0]?.value, award.value) && !own.some((name) => names.has(name))) run.push(award);
    else {
      runs.push([award]);
      names = new Set();
    }
    for (const name of own) names.add(name);
  }
  return runs;
}

/**
 * Sets `sameValueAs` on each award that only repeats an earlier one's money: a framework's ceiling under each supplier,
 * a consortium's price under each member, or one contract's value under each of its lots.
 */
export function markSameMoney({ awards = [], finalValue, estimatedValue, framework }: Notice): void {
  if (awards.length < 2) return;
  const total = awards.every(({ value }) => !value || value.currency === finalValue?.currency)
    ? finalValue?.amount
    : undefined;
  // The notice's own total shows that all of them count.
  if (total && sumOf(awards) <= total * 1.005) return;
  const places = new Map(awards.map((award, at) => [award, at]));
  const repeat = (award: Award, first: Award): void => {
    award.sameValueAs ??= first.sameValueAs ?? places.get(first);
  };
  const firsts = new Map<string, Award>();
  for (const award of awards) {
    const { value, contractId, lot } = award;
    const isWhole = isSameAmount(value, finalValue) || isSameAmount(value, estimatedValue);
    const shared = [isWhole && 'whole', contractId && `contract ${contractId}`, lot && `lot ${lot}`];
    for (const reason of value ? shared.filter(Boolean) : []) {
      const key = `${reason} ${value?.amount} ${value?.currency}`;
      if (firsts.has(key)) repeat(award, firsts.get(key) as Award);
      else firsts.set(key, award);
    }
  }
  const runs = runsOf(awards);
  const isOver =
    total !== undefined && sumOf(awards.filter(({ sameValueAs }) => sameValueAs === undefined)) > total * 1.3;
  const addsUp = total !== undefined && Math.abs(sumOf(runs.map(([first]) => first as Award)) - total) <= total * 0.005;
  for (const [first, ...others] of runs as [Award, ...Award[]][]) {
    // Lots or contracts of their own may well cost the same, unless the total says otherwise.
    const isOwn = ({ lot, contractId }: Award): boolean =>
      lot !== first.lot || (!framework && contractId !== first.contractId);
    for (const award of others) if (isOver || addsUp || !isOwn(award)) repeat(award, first);
  }
}
