import { rm } from 'node:fs/promises';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Engine } from '../../crawling/stages/jobs.js';
import { readConfigText } from '../../model/config-file.js';
import { parseMoment } from '../../model/day.js';
import { ConfigError, type InputError, messageOf } from '../../model/errors.js';
import type { Corrections } from '../organisations/corrections.js';
import { sqlText } from '../tables/database.js';
import { CacheFile, inTurn } from './cache-file.js';
import { readState, rowsOf } from './schema.js';
import { survey } from './survey.js';
import { isCurrent, update } from './update.js';
import { createViews } from './views.js';

export interface CacheOptions {
  /** The folder of the derived tables. */
  cache: string;
  /** Tells one version of a file of the store from another, where the store can. */
  stampOf?: ((key: string) => string) | undefined;
  /** The ECB's file of daily rates. */
  rates?: string | undefined;
  corrections?: Corrections | undefined;
  /** The moment that decides whether a call is open. By default, now. */
  asOf?: string | undefined;
  /** Takes a damaged file's error, so that the others are still read. Without it, the error is thrown. */
  onError?: ((error: InputError) => void) | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
  onNote?: ((message: string) => void) | undefined;
}

const IS_DAMAGED = /corrupt|checksum|Could not read enough bytes|Serialization Error/i;

async function noteUnknownIds(connection: DuckDBConnection, { corrections, onNote }: CacheOptions): Promise<void> {
  const kept = corrections?.merge?.map(([id = '']) => `(${sqlText(id)})`) ?? [];
  const inner = new Set(corrections?.merge?.flatMap((list) => list.slice(1)));
  const unknown =
    kept.length > 0
      ? await rowsOf(connection, `FROM (VALUES ${kept}) AS kept(id) ANTI JOIN cache.organisations USING (id)`)
      : [];
  for (const [id] of unknown)
    if (!inner.has(String(id))) onNote?.(`no notice names the organisation ${id}, or any that is merged with it`);
}

async function useCache<Result>(
  engine: Engine,
  options: CacheOptions,
  file: CacheFile,
  use: (connection: DuckDBConnection) => Promise<Result>,
): Promise<Result> {
  const moment = options.asOf ? parseMoment(options.asOf, '--as-of') : Date.now();
  if (/\.zip$/i.test(options.rates ?? '')) throw new ConfigError(`${options.rates}: unzip it, and name the CSV file`);
  const rates = options.rates ? { file: options.rates, text: await readConfigText(options.rates) } : undefined;
  let database = await file.read();
  try {
    const seen = JSON.parse((database && (await readState(database.connection)).get('runs')) ?? '{}');
    const inputs = { ...(await survey(engine, seen, options.stampOf)), rates, corrections: options.corrections };
    if (!database || !(await isCurrent(database.connection, inputs))) {
      database?.close();
      database = undefined;
      const { connection, close } = await file.write();
      await update({ ...options, connection, scratch: file.scratch }, engine.store, inputs).finally(close);
      database = await file.read();
    }
    if (!database) throw new Error(`${file.path}: the cache was removed while it was in use`);
    await database.connection.run(createViews(moment));
    await noteUnknownIds(database.connection, options);
    return await use(database.connection);
  } finally {
    database?.close();
    await rm(file.scratch, { recursive: true, force: true });
  }
}

/** Brings the derived tables up to date with the store's records, and lends a connection that can read their views. */
export function withViews<Result>(
  engine: Engine,
  options: CacheOptions,
  use: (connection: DuckDBConnection) => Promise<Result>,
): Promise<Result> {
  const file = new CacheFile(options.cache, () => options.onNote?.('waiting for another query of this store'));
  return inTurn(options.cache, () =>
    useCache(engine, options, file, use).catch(async (error) => {
      if (
        !IS_DAMAGED.test(messageOf(error).split('\n')[0] ?? '') ||
        !/^(?:IO|Serialization|INTERNAL|FATAL) Error/.test(messageOf(error))
      )
        throw error;
      await file.remove();
      return useCache(engine, options, file, use);
    }),
  );
}
