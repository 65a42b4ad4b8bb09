/** How many texts on each side are a text's neighbours. */
const REACH = 8;

/** For each of a page's texts, the mean of an amount over its neighbours. */
export function amongNeighbours<Text>(texts: Text[], amountOf: (text: Text) => number): number[] {
  const totals = new Array<number>(texts.length + 1).fill(0);
  for (let at = 0; at < texts.length; at++) totals[at + 1] = (totals[at] as number) + amountOf(texts[at] as Text);
  const means = new Array<number>(texts.length);
  for (let at = 0; at < texts.length; at++) {
    const from = Math.max(at - REACH, 0);
    const to = Math.min(at + REACH + 1, texts.length);
    const own = (totals[at + 1] as number) - (totals[at] as number);
    means[at] = ((totals[to] as number) - (totals[from] as number) - own) / Math.max(to - from - 1, 1);
  }
  return means;
}
