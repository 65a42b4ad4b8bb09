import type { Edit } from '../../extraction/dictionary/edit-schema.js';
import { ConfigError } from '../../model/errors.js';
import type { Mistake } from '../evaluate/tally.js';
import { describeMistake, findLesson, type TypedAnswers } from '../teach/teach.js';
import { readTypedAnswers } from '../teach/typed-answers.js';
import { titled } from './page-view.js';
import type { SampleReading } from './reading.js';
import type { Outcome } from './state.js';
import type { Workbench } from './workbench.js';

/** Answers that were written by hand may hold what cannot be right. Those pages teach nothing, and the others still do. */
function readableAnswers({ sample, set, dictionary }: SampleReading): { answers: TypedAnswers; faults: string[] } {
  const [answers, faults]: [TypedAnswers, string[]] = [new Map(), []];
  for (const { name, page } of sample) {
    const { notice, sparse } = set.truth[name] ?? {};
    if (!notice) continue;
    try {
      readTypedAnswers(new Map([[name, notice]]), dictionary);
      answers.set(page, { name, notice, sparse });
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      faults.push(
        `The answers of ${name} teach nothing, since ${error.message.slice(name.length).replace(/^.*?: /, '')}.`,
      );
    }
  }
  return { answers, faults };
}

const mistakesIn = ({ scores }: SampleReading): Mistake[] => scores.facts.mistakes;

/** An edit that brings the records closer to the answers, if there is one. */
function findEdit(bench: Workbench, answers: TypedAnswers): Edit | undefined {
  const { now } = bench;
  if (mistakesIn(now).length === 0) return undefined;
  const { sample, dictionary } = now;
  const { lesson } = findLesson(
    sample.map(({ page }) => page),
    answers,
    { dictionary },
  );
  const edit: Edit = { type: 'teach', lesson };
  return Object.keys(lesson).length > 0 && mistakesIn(bench.trial(edit)).length < mistakesIn(now).length
    ? edit
    : undefined;
}

/** Teaches the dictionary all saved answers as one edit, and says what it still gets wrong on the named page. */
export async function teachAnswers(bench: Workbench, name: string): Promise<Outcome> {
  const { answers, faults } = readableAnswers(bench.now);
  const edit = findEdit(bench, answers);
  const message = edit ? `${(await bench.edit(edit)).message} Save the new version to keep this.` : '';
  const [unmet, ...rest] = mistakesIn(bench.now).filter(({ page }) => page === name);
  // An answer that is not found leaves the old fact standing, which is no second fault.
  const others = rest.filter(({ kind, group }) => kind === unmet?.kind || group !== unmet?.group);
  const more = others.length > 0 ? `, and ${others.length} more` : '';
  const warnings = [unmet && `But ${describeMistake(titled(unmet, bench.now))}${more}.`, faults[0]];
  return { message, warning: warnings.filter(Boolean).join(' ') || undefined };
}
