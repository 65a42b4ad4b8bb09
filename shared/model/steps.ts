/**
 * Work on one page that pauses between its steps. A batch takes each step for all of its pages before the next, since the
 * code of one step fits into a processor's caches, and that of all steps does not.
 */
export type Steps<Result> = Generator<undefined, Result, undefined>;

/** A function that does the same work with no pauses. */
export const atOnce =
  <Given extends unknown[], Result>(work: (...given: Given) => Steps<Result>) =>
  (...given: Given): Result => {
    const steps = work(...given);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  };

/** The results of some works, which take their steps in turns. One that throws ends with what `failed` gives. */
export function inTurns<Result>(works: Steps<Result>[], failed: (error: unknown) => Result): Result[] {
  const results = new Array<Result>(works.length);
  let open = [...works.keys()];
  while (open.length > 0) {
    open = open.filter((at) => {
      try {
        const step = (works[at] as Steps<Result>).next();
        if (step.done) results[at] = step.value;
        return !step.done;
      } catch (error) {
        results[at] = failed(error);
        return false;
      }
    });
  }
  return results;
}
