import { cpSync, existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Draft } from '../../crawling/draft/draft.js';
import { SOURCE_FILE, type Source } from '../../crawling/source.js';
import { DEFAULT_DICTIONARIES, listSources } from '../../extraction/dictionary/catalogue.js';
import { ConfigError } from '../../model/errors.js';
import { checkSourceName, FolderSources } from './folder-sources.js';
import { writeWhole } from './folder-store.js';
import { type ConnectionOptions, connectionSettings } from './init-connection.js';

export interface InitOptions extends ConnectionOptions {
  /** The first page of the portal's list. */
  url: string;
  /** By default, that of the shipped source of this name, or else the address's country domain. */
  country?: string;
  language?: string;
  encoding?: string;
  dictionaries?: string;
}

/** Domains that are used for their look, and say nothing of a country. */
const PLACELESS = ['io', 'eu', 'co', 'ai', 'me', 'tv', 'cc', 'ws', 'fm', 'ly', 'to', 'gg', 'sh', 'nu', 'su'];

function countryOfDomain(url: string): string | undefined {
  const domain = /\.([a-z]{2})$/.exec(new URL(url).hostname)?.[1];
  return domain && !PLACELESS.includes(domain) ? domain.toUpperCase().replace('UK', 'GB') : undefined;
}

export interface InitResult extends Draft {
  file: string;
  country?: string | undefined;
  /** Each setting that was not given, with where it was taken from. */
  assumed: string[];
}

/** Fetches a portal's list, and writes a source.yaml that crawls it. */
export async function initSource(name: string, options: InitOptions): Promise<InitResult> {
  checkSourceName(name);
  if (!/^https?:\/\//i.test(options.url) || !URL.canParse(options.url))
    throw new ConfigError('--url: expected an address that starts with https:// or http://');
  const file = join(options.dictionaries ?? DEFAULT_DICTIONARIES, name, SOURCE_FILE);
  if (existsSync(file)) throw new ConfigError(`${file}: it exists already; edit it, or choose another name`);
  const connection = await connectionSettings(options);
  const shipped = listSources(options.dictionaries).find((source) => source.name === name);
  const kept: Partial<Source> = shipped ? await new FolderSources(options.dictionaries).declaration(name) : {};
  const {
    country = kept.country ?? countryOfDomain(options.url),
    language = kept.language,
    encoding = kept.encoding,
  } = options;
  const { draftFromPortal } = await import('../../crawling/browser/draft/portal.js');
  const draft = await draftFromPortal(options.url, { ...kept, country, language, encoding }, connection);
  const assumed = [
    !options.country &&
      country &&
      `country: ${country}, from ${kept.country ? 'the shipped source' : "the address's domain"}`,
    !options.language &&
      draft.language &&
      `language: ${draft.language}, from ${kept.language ? 'the shipped source' : "the page's markup"}`,
  ].filter((line) => typeof line === 'string');
  // The new folder hides a shipped source of its name, so it takes that source's dictionaries along.
  if (shipped && resolve(shipped.path) !== resolve(dirname(file)))
    cpSync(shipped.path, dirname(file), { recursive: true });
  await writeWhole(file, draft.yaml);
  return { ...draft, file, country, assumed };
}
