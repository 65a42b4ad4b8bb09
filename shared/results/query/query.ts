import type { DuckDBConnection, DuckDBResult, DuckDBValue } from '@duckdb/node-api';
import { parseDay } from '../../model/day.js';
import { ConfigError, messageOf } from '../../model/errors.js';
import { countryCode, cpvPrefix } from '../export/filter.js';
import { QUESTIONS } from './questions.js';
import { VIEWS } from './views.js';

/** What a named question can be given. */
export interface QuestionOptions {
  argument?: string | undefined;
  /** Only procedures that have a notice of this source. */
  source?: string | undefined;
  country?: string | undefined;
  cpv?: string | undefined;
  from?: string | undefined;
  until?: string | undefined;
  days?: number | undefined;
  limit?: number | undefined;
}

export interface Statement {
  sql: string;
  values?: Record<string, DuckDBValue>;
}

/** SQL as it is, or a named question with its parameters. It throws before any record is read. */
export function statementFor(text: string, options: QuestionOptions): Statement {
  const name = text.trim();
  const question = Object.hasOwn(QUESTIONS, name) ? QUESTIONS[name] : undefined;
  if (!question && /^[\w-]*$/.test(name))
    throw new ConfigError(
      `"${name}" is neither SQL nor a question; put SQL in quotes, or ask one of ${Object.keys(QUESTIONS).join(', ')}`,
    );
  const { argument, source, country, cpv, from, until, days, limit } = options;
  const values: Record<string, string | number | undefined> = {
    source,
    country: country && countryCode(country),
    cpv: cpv && cpvPrefix(cpv),
    from: from && parseDay(from, '--from'),
    until: until && parseDay(until, '--until'),
    days,
    limit,
  };
  const stray = Object.keys(values).find(
    (option) => values[option] !== undefined && !question?.options.includes(option),
  );
  if (stray) throw new ConfigError(`--${stray} does not apply to ${question ? name : 'SQL'}`);
  if (argument !== undefined && !question?.argument)
    throw new ConfigError(`${question ? name : 'SQL'} takes no argument, and got "${argument}"`);
  if (!question) return { sql: text };
  if (question.argument && !argument) throw new ConfigError(`expected: query ${name} ${question.argument}`);
  values.argument = argument && question.argument === 'DATE' ? parseDay(argument, name) : argument;
  const bound = [...question.options, ...(question.argument ? ['argument'] : [])];
  return { sql: question.sql, values: Object.fromEntries(bound.map((option) => [option, values[option] ?? null])) };
}

/** DuckDB's message without its excerpt of the query. */
function causeOf(error: unknown): string {
  const [message = ''] = messageOf(error).split(/\n+LINE \d+:/);
  const cause = message.replace(/^Failed to (?:extract statements|prepare statement): /, '').replace(/\s*\n\s*/g, ' ');
  if (/read-only mode/.test(cause)) return 'the views can only be read; they follow from the records';
  return /^Catalog Error: Table/.test(cause)
    ? `${cause.replace(/!.*/, '')}; the views are ${Object.keys(VIEWS).join(', ')}`
    : cause;
}

/** A value as JSON has it. Dates and times are texts, and so is a whole number that a double cannot hold. */
function plain(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== 'object' || value === null) return value;
  if ('toDouble' in value) return (value.toDouble as () => number)();
  if ('items' in value) return (value.items as unknown[]).map(plain);
  if (!('entries' in value)) return String(value);
  const entries = value.entries as { key: unknown; value: unknown }[] | object;
  const pairs = Array.isArray(entries)
    ? entries.map((entry) => [String(entry.key), entry.value])
    : Object.entries(entries);
  return Object.fromEntries(pairs.map(([key, inner]) => [key, plain(inner)]));
}

export interface Answer {
  columns: string[];
  /** Some thousand rows at a time. */
  batches: AsyncIterable<unknown[][]>;
}

async function* batchesOf(result: DuckDBResult): Answer['batches'] {
  const isJson = result.columnTypes().map(({ alias }) => alias === 'JSON');
  for await (const chunk of result)
    yield chunk
      .getRows()
      .map((row) =>
        row.map((value, at) => (isJson[at] && typeof value === 'string' ? JSON.parse(value) : plain(value))),
      );
}

/** The whole result is made before its first row is given, so that an error can never look like the end. */
export async function answer(connection: DuckDBConnection, { sql, values }: Statement): Promise<Answer> {
  const result = await connection.run(sql, values).catch((cause) => {
    // A damaged cache is no fault of the query.
    throw /^(?:IO Error: Corrupt|Serialization|FATAL)/.test(messageOf(cause))
      ? cause
      : new ConfigError(causeOf(cause), { cause });
  });
  return { columns: result.deduplicatedColumnNames(), batches: batchesOf(result) };
}

export const asObject = (columns: string[], row: unknown[]): Record<string, unknown> =>
  Object.fromEntries(columns.map((name, at) => [name, row[at]]));
