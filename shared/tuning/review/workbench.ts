import type { Store } from '../../crawling/stages/ports.js';
import { restamp } from '../../extraction/dictionary/edit.js';
import type { Edit } from '../../extraction/dictionary/edit-schema.js';
import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { measureBaseline } from '../../extraction/extract/baseline.js';
import { counted } from '../../model/wording.js';
import { describeTotals } from '../diff/totals.js';
import { describeEdit } from './describe-edit.js';
import { DraftFile } from './drafts.js';
import { History } from './history.js';
import type { Choice, Opened, Saved } from './homes.js';
import { asMeant } from './intent.js';
import type { SampleReading } from './reading.js';
import { shortfallOf } from './shortfall.js';
import type { Outcome } from './state.js';

/** A sample of this size is enough to measure a baseline again. */
const BASELINE_PAGES = 20;

export interface WorkbenchParts {
  store: Store;
  read(file: DictionaryFile): SampleReading;
  open(choice: Choice): Promise<Opened>;
  onSaved?: ((saved: Saved) => void) | undefined;
}

/** One version of a dictionary with its unsaved edits, and how the sample reads with and without them. */
export class Workbench {
  history!: History;
  saved!: SampleReading;
  now!: SampleReading;
  private opened!: Opened;

  constructor(private readonly parts: WorkbenchParts) {}

  /** Moves to a version, and says what waits from earlier sittings. */
  async open(opened: Opened): Promise<string[]> {
    const { file, home } = opened;
    const history = new History(file, new DraftFile(this.parts.store, home.identity, file.identity.version));
    await history.catchUp();
    Object.assign(this, { opened, history, saved: this.parts.read(file) });
    this.readAgain();
    return [
      ...(history.edits.length > 0 ? [`Took up ${counted(history.edits.length, 'unsaved edit')} from last time.`] : []),
      ...history.unfit.map((edit) => `The file has changed, so this edit no longer fits: ${this.describe(edit)}.`),
      ...(await history.draft.others()).map(
        ({ version, edits }) =>
          `Version ${version} has ${counted(edits, 'unsaved edit')} of its own; open that version to go on there.`,
      ),
    ];
  }

  private readAgain(): void {
    const { current } = this.history;
    this.now = current.text === this.saved.file.text ? this.saved : this.parts.read(current);
  }

  /** Takes up what another review of this version has done, and says so. */
  async catchUp(): Promise<string | undefined> {
    const draft = await this.history.catchUp();
    if (!draft) return undefined;
    if (draft.savedAs) {
      await this.open(await this.parts.open(draft.savedAs));
      return `Another review saved the edits as version ${this.history.base.identity.version}, which is open now.`;
    }
    this.readAgain();
    return `Another review changed the edits. There ${draft.edits?.length === 1 ? 'is' : 'are'} ${this.history.edits.length} now.`;
  }

  get nextVersion(): number | undefined {
    return this.opened.home.nextVersion(this.history.base, this.history.isEdited);
  }

  describe(edit: Edit): string {
    return describeEdit(edit, this.now.nameOf, this.now.dictionary.custom);
  }

  private effectSince(before: SampleReading, action: string): string {
    return `${action}. ${describeTotals(this.now.changesSince(before).totals, before.sample.length)}.`;
  }

  /** How the sample would read after an edit. */
  trial(edit: Edit): SampleReading {
    return this.parts.read(this.history.result(edit));
  }

  /** Makes an edit, or throws with the reason why it cannot take effect. */
  async edit(given: Edit): Promise<Outcome> {
    const { history, now: before } = this;
    const edit = asMeant(given, before);
    const after = this.trial(edit);
    if (after.file.text === history.current.text) return { message: 'It is so already.' };
    const takenBack = history.takesBack(edit) && this.describe(history.edits.at(-1) as Edit);
    const warning = shortfallOf(edit, before, after);
    await history.add(edit, after.file);
    this.now = after;
    return { message: this.effectSince(before, takenBack ? `Taken back: ${takenBack}` : this.describe(edit)), warning };
  }

  async step(way: 'undo' | 'redo'): Promise<Outcome> {
    const before = this.now;
    const edit = await this.history[way]();
    if (!edit) return { message: `There is nothing to ${way}.` };
    this.readAgain();
    return { message: this.effectSince(before, (way === 'undo' ? 'Undone: ' : '') + this.describe(edit)) };
  }

  /** Drift alarms compare with the baseline, so it must show what the edited dictionary finds. */
  private withBaseline(): DictionaryFile {
    const { file, analyses } = this.now;
    const { baseline } = file.dictionary;
    const notices = analyses.filter(({ refusal }) => !refusal);
    if (!baseline || notices.length < Math.min(baseline.pages, BASELINE_PAGES)) return file;
    return restamp(file, { baseline: measureBaseline(notices) });
  }

  /** A new version must not lack what a person has meanwhile written into the file of this one. */
  private async changedOnDisk(): Promise<Opened | undefined> {
    const { choice, file } = this.opened;
    // A file that is gone or broken has nothing to lose.
    const current = choice && (await this.parts.open(choice).catch(() => undefined));
    return current?.file.text === file.text ? undefined : current;
  }

  async save(): Promise<Outcome> {
    const { history } = this;
    if (!this.nextVersion) return { message: 'There is nothing to save.' };
    const changed = await this.changedOnDisk();
    if (changed) {
      const warning = 'Not saved yet: look at the result, and save again.';
      return {
        message: [
          "The dictionary's file was changed meanwhile, and is open as it is now.",
          ...(await this.open(changed)),
        ].join(' '),
        warning,
      };
    }
    const saved = await this.opened.home.save(history.base, history.isEdited ? this.withBaseline() : undefined);
    this.parts.onSaved?.(saved);
    // The version is saved, whatever becomes of its draft.
    await history.close(saved.choice).catch(() => {});
    await this.open(saved);
    const [from, to] = [history.base.identity.version, saved.file.identity.version];
    const { source } = saved.choice;
    const use =
      source && this.now.sample.some(({ files }) => files)
        ? `The stored notices get it when you read the archive again: tendersift rerun ${source}`
        : `Use it with ${saved.option}.`;
    return {
      message: `Saved ${saved.path}. ${use}`,
      warning:
        to > from + 1 ? `It builds on version ${from}, so it lacks what changed in version ${to - 1}.` : undefined,
    };
  }
}
