import * as z from 'zod';
import { countrySchema, languageSchema } from '../extraction/dictionary/schema.js';
import { parseConfig } from '../model/config-file.js';
import { ConfigError } from '../model/errors.js';
import { connectionShape } from './connection-settings.js';

export const SOURCE_FORMAT = 1;
export const SOURCE_FILE = 'source.yaml';
export const MAX_ATTACHMENTS = 50;
export const MAX_BYTES = 20_000_000;

const text = z.union([z.string(), z.number().transform(String), z.boolean().transform(String)]);
const fields = z.record(z.string(), text);
const headerName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, 'expected a name without spaces or colons');
const selector = z.string().min(1);
const address = z
  .string()
  .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), {
    error: 'expected an address that starts with https:// or http://',
    abort: true,
  })
  .refine(
    (url) => !/\$\{/.test(url) && !new URL(url).username,
    'addresses are logged, so put secrets under `headers` or `query`',
  );
// People paste whole addresses here too.
const host = z
  .string()
  .transform((entry) => (entry.includes('://') ? entry : `https://${entry}`))
  .refine((url) => URL.canParse(url) && !url.includes('*'), 'expected a host, such as files.portal.example')
  .transform((url) => new URL(url).host);

export const limitsSchema = z.strictObject({
  delayMs: z.number().min(0).default(1000).describe('The pause between two requests to one host'),
  timeoutMs: z.int().min(1).default(30_000).describe('How long the portal may stay silent'),
  retries: z.int().min(0).max(10).default(4).describe('Further tries after a failure that may pass'),
  maxBytes: z.int().min(1).default(MAX_BYTES).describe('The largest body, after decompression'),
  maxRedirects: z.int().min(0).default(5),
});
export type Limits = z.output<typeof limitsSchema> & {
  /** A file that takes the answer if it is a large archive. */
  spool?: string | undefined;
};

function isJsonTemplate(template: string): boolean {
  try {
    return Boolean(JSON.parse(template.replace(/\{[a-z]+(?::[^{}]+)?\}/g, '1')));
  } catch {
    return false;
  }
}

const crawlSchema = z
  .strictObject({
    start: address.describe('The first page of the list. May hold {from:FORMAT}, {until:FORMAT}, {page} or {id}'),
    notices: selector.optional().describe('The links to notices: a CSS selector, or a path in JSON'),
    link: address.optional().describe("A notice's address, from its {id} and, in JSON, any {row.PATH}"),
    inline: z.boolean().optional().describe('The rows of the list are the notices, so no link is requested'),
    packages: z.boolean().optional().describe('Each address that `start` gives by {from} or {id} holds many notices'),
    revisit: z.boolean().optional().describe('With false, no open call or dated package is fetched again unasked'),
    feed: z.boolean().optional().describe('A notice may leave the list when it changes, so absence proves nothing'),
    cursor: z
      .union([z.literal(true), selector])
      .optional()
      .describe('The parameter that takes the token at `next`, or true if `next` is a link that holds a cursor'),
    each: z.array(text).min(1).optional().describe('The values of {each}: the dates are searched once for each'),
    sorted: z
      .strictObject({ by: selector, order: z.enum(['ascending', 'descending']) })
      .optional()
      .describe("The rows' ISO date that the list is sorted by. It ends where that passes the searched dates"),
    rows: selector.optional().describe('The rows of the list; `notices` and `carry` then look inside each'),
    carry: z.record(z.string(), selector).default({}).describe('Values of the row that join the record, by key'),
    follow: selector
      .optional()
      .describe('The links from a notice to its further pages, such as tabs. They make one record'),
    maxFollow: z.int().min(1).optional().describe('The most further pages of one notice; 50 by default'),
    attachments: selector.optional().describe("The links to a notice's files, which are archived and read"),
    maxAttachments: z.int().min(1).optional().describe('The most files that are fetched for one notice; 50 by default'),
    split: selector.optional().describe('Each page that the list links to holds several notices, which this matches'),
    next: selector.optional().describe('The link or button to the next page'),
    nextFields: fields.optional().describe("Turns the page by posting the page's form with these fields"),
    form: selector.optional().describe('The form that `search` and `nextFields` fill in'),
    search: fields.optional().describe('Fills in the form on the start page, and sends it'),
    post: z.union([z.string(), fields]).optional().describe('Posts these fields, or this JSON text, to `start`'),
    firstPage: z.int().min(0).default(1).describe('The first value of {page}'),
    pageStep: z.int().min(1).default(1).describe('What {page} grows by; the page size, for an offset'),
    ids: z
      .strictObject({ from: z.int().min(0), to: z.int().min(0) })
      .optional()
      .describe('The range of {id}'),
    total: z
      .union([selector, z.literal(false)])
      .optional()
      .describe('Where the list says how many results it has, or false if the number that it prints is wrong'),
    empty: selector.optional().describe('What the list shows when it has no results'),
    cap: z.int().min(1).optional().describe('The most results that the portal shows for one search'),
    windowDays: z.int().min(1).optional().describe('The most days that one search may span'),
    untilExclusive: z.boolean().default(false).describe('The portal leaves out the end date'),
    newestFirst: z.boolean().default(false).describe('Stop at the first page that holds only known notices'),
    volatile: z
      .array(z.string().min(1).toLowerCase())
      .optional()
      .describe('The parameters that vary in the links to one notice. Without it, they are learned'),
    hosts: z.array(host).default([]).describe('Further hosts that may be contacted'),
    session: address.optional().describe('A page to visit first, for its cookies'),
    headers: z.record(headerName, text).default({}).describe('Values may name variables of the environment'),
    cookies: z.record(headerName, text).default({}).describe('Values may name variables of the environment'),
    query: fields.optional().describe('Parameters for each request to the host of `start`, such as a secret key'),
    maxPages: z.int().min(1).default(10_000).describe('The most list pages for one search'),
    ...connectionShape,
    ...limitsSchema.shape,
  })
  .check(({ value: crawl, issues }) => {
    const refuse = (key: string, message: string): unknown =>
      issues.push({ code: 'custom', input: crawl, path: [key], message });
    if (/\{id(?::0+)?\}/.test(crawl.start) !== Boolean(crawl.ids)) refuse('start', '{id} and `ids` go together');
    if (crawl.ids && crawl.ids.from > crawl.ids.to) refuse('ids', '`from` is greater than `to`');
    if (crawl.link && !/\{(?:id\}|row\.)/.test(crawl.link)) refuse('link', 'expected {id} in the address');
    const unknown = /\{(?!(?:from|until)[:}]|page\}|each\}|id(?::0+)?\})[a-z]+[:}]/i.exec(crawl.start);
    if (unknown) refuse('start', `unknown placeholder ${unknown[0]}; use {from}, {until}, {page}, {each} or {id}`);
    const request = JSON.stringify([crawl.start, crawl.post]);
    if (request.includes('{each}') !== Boolean(crawl.each)) refuse('each', '{each} and `each` go together');
    if (crawl.each && (crawl.packages || !request.includes('{from'))) refuse('each', 'it needs a list with {from}');
    if (typeof crawl.cursor === 'string' && !crawl.next) refuse('cursor', 'it needs `next`, the path of the token');
    if (typeof crawl.cursor === 'string' && typeof crawl.post === 'string' && !isJsonTemplate(crawl.post))
      refuse('post', 'this is no JSON, so the cursor cannot be added to it');
    if (crawl.packages && !crawl.ids && !crawl.start.includes('{from'))
      refuse('packages', 'expected {from} or {id} in `start`');
    if (crawl.split && (crawl.inline || crawl.packages))
      refuse('split', 'it needs a list of links; with `inline`, use `rows`');
    for (const key of ['follow', 'attachments'] as const)
      if (crawl[key] && (crawl.packages || crawl.split)) refuse(key, 'it does not go with `packages` or `split`');
    if (crawl.inline && (crawl.packages || crawl.ids)) refuse('inline', 'it needs a list, and not `packages` or `ids`');
  });
export type CrawlSettings = z.output<typeof crawlSchema>;

/** Whether a notice is more than its first page. */
export const hasParts = (crawl?: CrawlSettings): boolean => Boolean(crawl?.follow ?? crawl?.attachments);

export const sourceSchema = z.strictObject({
  format: z.literal(SOURCE_FORMAT, `this release reads format ${SOURCE_FORMAT}`).default(SOURCE_FORMAT),
  title: z.string().optional().describe("The portal's name"),
  country: countrySchema.optional(),
  language: languageSchema.optional(),
  encoding: z.string().optional().describe("Overrides the pages' own charset, such as windows-1252"),
  tested: z
    .enum(['real-pages', 'invented-samples'])
    .optional()
    .describe('What the dictionary was tested on: real pages, or invented samples of a past layout'),
  live: z.boolean().optional().describe('Whether its `crawl` block has been run against the portal itself'),
  schedule: z
    .string()
    .regex(/^(?:rate|cron)\(.+\)$/, 'expected rate(1 day) or cron(0 5 * * ? *)')
    .optional()
    .describe('When a deployment on AWS crawls it'),
  crawl: crawlSchema.optional(),
});
export type Source = z.output<typeof sourceSchema>;

export const parseSource = (yaml: string, file: string): Source => parseConfig(yaml, file, sourceSchema);

export function crawlSettings(source: Source, name: string): CrawlSettings {
  if (source.crawl) return source.crawl;
  throw new ConfigError(
    `${name} has no \`crawl\` block in its source.yaml, so it cannot be crawled; ` +
      `draft one with "tendersift init ${name} --url LIST", or read saved pages with: tendersift extract PAGES --source ${name}`,
  );
}
