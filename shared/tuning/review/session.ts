import type { Store } from '../../crawling/stages/ports.js';
import type { Suggestion } from '../../extraction/interpret/meaning-schema.js';
import { messageOf } from '../../model/errors.js';
import { hasAnswers } from '../evaluate/truth.js';
import { describeRule } from '../explain/names.js';
import type { AnswerBook } from './answer-book.js';
import { listKeys } from './key-rows.js';
import { likelyMeanings } from './offers.js';
import { OpenSheet } from './open-sheet.js';
import { explained, mistakesOn, viewPage } from './page-view.js';
import { proposeRules } from './proposals.js';
import { revisionOf, StaleRevisionError } from './revision.js';
import type { SamplePage } from './sample.js';
import type { Outcome, Reply, Request, ReviewApi, ReviewState } from './state.js';
import { teachAnswers } from './teaching.js';
import { alone, diskError } from './turns.js';
import type { Workbench } from './workbench.js';

/** A dictionary under review, with the sample that shows each edit's effect. Call one method at a time. */
export class Review implements ReviewApi {
  private guesses: Suggestion[] = [];
  /** The keys that were there when the guesses were made. */
  private guessed = new Set<string>();

  constructor(
    private readonly bench: Workbench,
    private readonly book: AnswerBook,
    private readonly store: Store,
    private outcome: Outcome,
  ) {
    this.refreshGuesses();
  }

  get pages(): readonly SamplePage[] {
    return this.bench.now.sample;
  }

  get unsavedEdits(): number {
    return this.bench.history.edits.length;
  }

  /** The number of pages whose corrections are typed and not yet saved. */
  get unsavedAnswers(): number {
    return this.bench.now.sample.filter((page) => this.book.hasDraft(page)).length;
  }

  private get pairedKeys(): string[] {
    return this.bench.now.analyses.flatMap(({ record }) =>
      record.pairs.flatMap(({ key, label }) => (label ? key : [])),
    );
  }

  private refreshGuesses(): void {
    this.guesses = this.bench.now.guessMeanings();
    this.guessed = new Set(this.pairedKeys);
  }

  async catchUp(): Promise<void> {
    if (await this.book.catchUp()) this.outcome = { message: 'The saved answers were changed elsewhere.' };
    const message = await this.bench.catchUp();
    if (message) this.outcome = { message };
  }

  stamp(): string {
    return revisionOf([
      this.bench.history.revision,
      this.book.truth.stamp,
      this.bench.now.sample.map(({ name }) => name),
    ]);
  }

  guess(): ReviewState {
    this.refreshGuesses();
    return this.state();
  }

  state(): ReviewState {
    const { saved, now, history, nextVersion } = this.bench;
    const { dictionary, sample, set, analyses, nameOf } = now;
    const { name, version, rules, values, ignore, custom } = dictionary;
    return {
      ...{ name, version, nextVersion, values, ignore, custom, ...this.outcome },
      revision: history.revision,
      stamp: this.stamp(),
      pages: sample.map((page, at) => ({
        name: page.name,
        sha256: page.page.sha256,
        refused: analyses[at]?.refusal !== undefined,
        answered: hasAnswers(set.truth[page.name]),
        drafted: this.book.hasDraft(page),
      })),
      keys: listKeys(now, this.guesses),
      unguessed: this.pairedKeys.some((key) => !this.guessed.has(key) && Object.hasOwn(dictionary.keys, key)),
      rules: rules.map((rule) => ({ rule, text: describeRule(rule, nameOf) })),
      edits: history.edits.map((edit) => this.bench.describe(edit)),
      canRedo: history.undone.length > 0,
      changes: now.changesSince(saved),
      measures: { saved: saved.measures, now: now.measures },
    };
  }

  async page({ page }: Request<'page'>): Promise<Reply<'page'>> {
    return { stamp: this.stamp(), ...(await viewPage(this.bench.now, page, this.guesses)) };
  }

  propose({ page, piece, field, revision }: Request<'propose'>): Reply<'propose'> {
    this.checkRevision(revision);
    return proposeRules({ page, piece, field, analysis: explained(this.bench.now, page) }, this.bench.now);
  }

  likely(): Reply<'likely'> {
    return likelyMeanings(this.bench.now);
  }

  private checkRevision(revision: string): void {
    if (revision !== this.bench.history.revision) throw new StaleRevisionError('the dictionary was changed elsewhere');
  }

  /** Makes a change on the latest state. `undone` starts the message if the disk refuses. */
  private async change(undone: string, work: () => Promise<Outcome>): Promise<ReviewState> {
    this.outcome = await alone(this.store, () => this.catchUp().then(work)).catch((error) => {
      throw diskError(error, undone);
    });
    return this.state();
  }

  private revise(revision: string, work: () => Promise<Outcome>, undone = 'Not done'): Promise<ReviewState> {
    return this.change(undone, () => {
      this.checkRevision(revision);
      return work();
    });
  }

  edit({ revision, edit }: Request<'edit'>): Promise<ReviewState> {
    return this.revise(revision, () => this.bench.edit(edit));
  }

  undo({ revision }: Request<'undo'>): Promise<ReviewState> {
    return this.revise(revision, () => this.bench.step('undo'));
  }

  redo({ revision }: Request<'redo'>): Promise<ReviewState> {
    return this.revise(revision, () => this.bench.step('redo'));
  }

  save({ revision }: Request<'save'>): Promise<ReviewState> {
    return this.revise(revision, () => this.bench.save(), 'Not saved, and your edits are kept');
  }

  private sheetOf(name: string): OpenSheet {
    return new OpenSheet(name, this.bench.now);
  }

  async sheet({ name }: Request<'sheet'>): Promise<Reply<'sheet'>> {
    const { sheet, page, at } = this.sheetOf(name);
    return { ...sheet, corrections: await this.book.draftOf(page), mistakes: mistakesOn(this.bench.now, at) };
  }

  async correct({ name, corrections }: Request<'correct'>): Promise<Reply<'correct'>> {
    const sheet = this.sheetOf(name);
    const { echoes } = sheet.read(corrections ?? { facts: {} });
    const unkept = await this.book.keepDraft(sheet.page, corrections).then(
      () => undefined,
      (error) => messageOf(diskError(error, 'Your typing is kept only in this browser')),
    );
    return { echoes, unkept };
  }

  answer({ name, revision, corrections }: Request<'answer'>): Promise<ReviewState> {
    return this.change('Not saved, and your corrections are kept', async () => {
      const sheet = this.sheetOf(name);
      await this.book.save(sheet.page, sheet.confirm(revision, corrections));
      // From here on the answers are saved, whatever else the disk refuses.
      const { message, warning } = await this.book
        .settleDraft(sheet.page, corrections)
        .then(() => teachAnswers(this.bench, name))
        .catch((error) => ({ message: '', warning: messageOf(diskError(error, 'But they taught nothing')) }));
      return { message: `Saved this page's answers in ${this.book.truth.path}. ${message}`.trim(), warning };
    });
  }

  withdraw({ name, revision }: Request<'withdraw'>): Promise<ReviewState> {
    return this.change('Not withdrawn', async () => {
      const sheet = this.sheetOf(name);
      sheet.checkRevision(revision);
      await this.book.save(sheet.page, { notice: undefined, sparse: undefined, pairs: undefined, details: undefined });
      return { message: "Withdrew this page's answers. What they taught the dictionary stays, unless you undo it." };
    });
  }
}
