import { cpSync, existsSync, statSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { parseSource, SOURCE_FILE, type Source, sourceSchema } from '../../crawling/source.js';
import type { Sources } from '../../crawling/stages/ports.js';
import { DEFAULT_DICTIONARIES, findSource, listSources, versionFile } from '../../extraction/dictionary/catalogue.js';
import { type DictionaryFile, loadDictionary, parseDictionary } from '../../extraction/dictionary/file.js';
import { readConfigText } from '../../model/config-file.js';
import { ConfigError } from '../../model/errors.js';
import { sha256 } from '../../model/text.js';
import { absent, writeWhole } from './folder-store.js';

export const PROPOSAL_FILE = 'proposed.yaml';
/** Holds the hash of the proposal as it was written. */
const PROPOSAL_MARK = '.proposed.sha256';

export type PageSettings = Pick<Source, 'country' | 'language' | 'encoding'>;

export function checkSourceName(name: string): void {
  if (!/^[a-z0-9][\w-]{0,63}$/i.test(name))
    throw new ConfigError(`"${name}" is no source name; use letters, digits and hyphens, as in sk-uvo`);
}

/** The user's dictionaries folder, and behind it the shipped one. */
export class FolderSources implements Sources {
  private readonly parsed = new Map<string, { stamp: string; value: unknown }>();

  constructor(readonly root: string = DEFAULT_DICTIONARIES) {}

  async names(): Promise<string[]> {
    return listSources(this.root).map(({ name }) => name);
  }

  async declaration(source: string): Promise<Source> {
    return (await this.read(join(this.folderOf(source), SOURCE_FILE), parseSource)) ?? sourceSchema.parse({});
  }

  async dictionary(source: string, version?: number): Promise<DictionaryFile | undefined> {
    const chosen = version ?? findSource(source, this.root).versions.at(-1);
    if (chosen === undefined) return undefined;
    const path = versionFile(this.folderOf(source), chosen);
    const file = await this.read(path, parseDictionary);
    if (!file || file.identity.version === chosen) return file;
    throw new ConfigError(`${path}: it says "version: ${file.identity.version}"; make that ${chosen}, like its name`);
  }

  /** Starts a source for imported files, and gives its file. One that is there must have these settings already. */
  async start(source: string, settings: PageSettings): Promise<string | undefined> {
    const given = Object.entries(settings).filter(([, value]) => value) as [keyof PageSettings, string][];
    const known = (await this.names()).find((name) => name.toLowerCase() === source.toLowerCase());
    const file = join(known ? this.folderOf(known) : join(this.root, source), SOURCE_FILE);
    if (known && existsSync(file)) {
      const declared = await this.declaration(known);
      const other = given.find(([key, value]) => declared[key] !== value);
      if (!other) return undefined;
      throw new ConfigError(`${file}: it does not say "${other.join(': ')}"; edit it, or leave out --${other[0]}`);
    }
    checkSourceName(source);
    const text = stringify(Object.fromEntries(given));
    parseSource(text, file);
    await writeWhole(file, text);
    return file;
  }

  async publish(source: string, { identity, text }: DictionaryFile): Promise<void> {
    const file = versionFile(this.ownFolder(source), identity.version);
    if (existsSync(file)) throw new ConfigError(`${file}: this version exists already`);
    await writeWhole(file, text);
  }

  /** Replaces a proposal that waits, unless a person has edited it. */
  async propose(source: string, { text }: DictionaryFile): Promise<string> {
    const file = join(this.ownFolder(source), PROPOSAL_FILE);
    const mark = join(dirname(file), PROPOSAL_MARK);
    const [waiting, written] = await Promise.all([file, mark].map((one) => readFile(one, 'utf8').catch(absent)));
    if (waiting === undefined || sha256(waiting) === written) {
      await writeWhole(file, text);
      await writeWhole(mark, sha256(text));
    }
    return file;
  }

  /** Makes the proposal, with any edits, the source's next version. Returns its file. */
  async accept(source: string): Promise<string> {
    const { path, versions } = findSource(source, this.root);
    const proposal = join(path, PROPOSAL_FILE);
    if (!existsSync(proposal)) throw new ConfigError(`${source} has no proposal; a run writes one when it finds drift`);
    const { version } = (await loadDictionary(proposal)).identity;
    const latest = versions.at(-1) ?? 0;
    if (version <= latest) {
      throw new ConfigError(
        `${proposal}: it was drafted before v${latest}; delete it, or give it "version: ${latest + 1}"`,
      );
    }
    await rename(proposal, versionFile(path, version));
    await rm(join(path, PROPOSAL_MARK), { force: true });
    return versionFile(path, version);
  }

  private folderOf(source: string): string {
    const own = join(this.root, source);
    return existsSync(own) ? own : findSource(source, this.root).path;
  }

  /** A shipped source is copied before it is changed, because an upgrade would undo the change. */
  private ownFolder(source: string): string {
    const [own, found] = [join(this.root, source), this.folderOf(source)];
    if (resolve(own) !== resolve(found)) cpSync(found, own, { recursive: true });
    return own;
  }

  /** Every step asks for its files, so each is parsed again only when it has changed. */
  private async read<Value>(file: string, parse: (text: string, file: string) => Value): Promise<Value | undefined> {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const stamp = `${stats.mtimeMs} ${stats.size}`;
    if (this.parsed.get(file)?.stamp !== stamp)
      this.parsed.set(file, { stamp, value: parse(await readConfigText(file), file) });
    return this.parsed.get(file)?.value as Value;
  }
}
