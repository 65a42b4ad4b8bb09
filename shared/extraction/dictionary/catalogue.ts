import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from '../../model/errors.js';
import { packagePath } from '../../model/package-root.js';
import { byCodeUnit } from '../../model/text.js';
import type { DictionaryFile } from './file.js';
import { preparedDictionary } from './prepared.js';

export const DEFAULT_DICTIONARIES = 'dictionaries';

/** A folder with a source.yaml, dictionary versions (v1.yaml, v2.yaml …) or both. */
export interface SourceFolder {
  name: string;
  path: string;
  /** In rising order. */
  versions: number[];
}

export const versionFile = (folder: string, version: number): string => join(folder, `v${version}.yaml`);

function sourcesIn(root: string, only?: string): SourceFolder[] {
  if (!existsSync(root)) return [];
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .filter(({ name }) => only === undefined || name.toLowerCase() === only.toLowerCase())
    .map(({ name }) => {
      const path = join(root, name);
      const versions = readdirSync(path).flatMap((file) => /^v([1-9]\d*)\.yaml$/.exec(file)?.[1] ?? []);
      return { name, path, versions: versions.map(Number).sort((a, b) => a - b) };
    });
}

/** The user's sources and the shipped ones, by name. The user's own hides a shipped one of the same name. */
export function listSources(dictionaries: string = DEFAULT_DICTIONARIES, only?: string): SourceFolder[] {
  const all = [packagePath('dictionaries'), dictionaries].flatMap((root) => sourcesIn(root, only));
  return [...new Map(all.map((source) => [source.name, source])).values()].sort((a, b) => byCodeUnit(a.name, b.name));
}

/** Splits `NAME` or `NAME@vN`. */
export function parseSourceName(spec: string): { name: string; version?: number } {
  const [, name, version] = /^([^@]+)(?:@v?([1-9]\d*))?$/i.exec(spec) ?? [];
  if (!name) throw new ConfigError(`"${spec}" is no source name; write NAME or NAME@v2`);
  return version ? { name, version: Number(version) } : { name };
}

export function findSource(name: string, dictionaries?: string): SourceFolder {
  const [source] = listSources(dictionaries, name);
  if (source) return source;
  const known = listSources(dictionaries).map((one) => one.name);
  throw new ConfigError(`there is no source "${name}"; known: ${known.join(', ')}`);
}

/** The dictionary that `NAME@vN` names, or the latest of `NAME`. */
export async function loadSourceDictionary(spec: string, dictionaries?: string): Promise<DictionaryFile> {
  const { name, version } = parseSourceName(spec);
  const source = findSource(name, dictionaries);
  const chosen = version ?? source.versions.at(-1);
  if (chosen === undefined) throw new ConfigError(`${source.path}: there is no dictionary yet`);
  const file = versionFile(source.path, chosen);
  return preparedDictionary(file) ?? (await import('./file.js')).loadDictionary(file);
}
