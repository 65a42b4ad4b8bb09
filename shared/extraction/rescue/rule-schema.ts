import * as z from 'zod';
import { messageOf } from '../../model/errors.js';
import { wordsSchema } from '../../model/words-schema.js';
import { readHtml } from '../read/html.js';
import { FINDS } from './finds.js';
import { Pattern } from './pattern.js';
import { PLACES } from './places.js';

const compiling = (what: string, compile: (source: string) => unknown): z.ZodString =>
  z
    .string()
    .min(1)
    .max(2_000)
    .superRefine((source, context) => {
      try {
        compile(source);
      } catch (error) {
        context.addIssue(`not a valid ${what}: ${messageOf(error)}`);
      }
    });

export const selectorSchema = compiling('CSS selector', (selector) => readHtml('<p>').select(selector));
const patternSchema = compiling('regular expression', (pattern) => new Pattern(pattern));

const shape = z.strictObject({
  drop: selectorSchema.optional().describe('Leaves out the elements that this CSS selector matches'),
  focus: selectorSchema.optional().describe('Reads only the elements that this CSS selector matches'),
  take: z
    .union([wordsSchema, z.array(wordsSchema).min(1)])
    .optional()
    .describe('Adds a pair with this key. A list takes one key for each group of `pattern` or each part of `split`'),
  fill: wordsSchema.optional().describe('Like `take`, but only on a page where this key has no value'),

  select: selectorSchema.optional().describe('Where: the elements that this CSS selector matches'),
  heading: z.int().min(1).max(6).optional().describe('Where: the headings of this level'),
  line: z.int().min(1).optional().describe('Where: this line of the focus area, counted from 1'),
  pageTitle: z.literal(true).optional().describe("Where: the page's title, as a browser's tab shows it"),
  from: wordsSchema.optional().describe('Where: each value of this key'),
  after: wordsSchema.optional().describe('Where: the rest of the line after these words, or else the next line'),
  before: wordsSchema.optional().describe('Where: the line up to these words, or else the line above'),
  near: wordsSchema.optional().describe('Where: the lines around these words, nearest first'),
  offset: z.int().optional().describe('Moves this many lines down from that place, or up if negative'),
  section: wordsSchema.optional().describe('Only under a heading with these words'),
  when: z
    .record(z.string(), wordsSchema)
    .optional()
    .describe('Only on pages where each key has these words in its value'),

  pattern: patternSchema.optional().describe('What: the groups of this regular expression (RE2), or its whole match'),
  find: z
    .enum(FINDS)
    .optional()
    .describe('What: the first date, amount, code or company in the text, or the name or phrase that starts it'),
  split: z.string().min(1).optional().describe('What: the parts between these separators'),
  terms: z
    .union([z.array(wordsSchema).min(1), z.record(z.string(), wordsSchema)])
    .optional()
    .describe('What: the first of these terms that the text has. Written as `term: value`, it gives the value'),
  default: wordsSchema.optional().describe('The value when nothing is found'),
  all: z.boolean().optional().describe('Takes every match on the page, not only the first'),
});

export type Rule = z.output<typeof shape>;

const ACTIONS = ['drop', 'focus', 'take', 'fill'] as const;
const CUTS = ['pattern', 'find', 'split', 'terms'] as const;

function faultOf(rule: Rule): string | undefined {
  const count = (names: readonly (keyof Rule)[]): number => names.filter((name) => rule[name] !== undefined).length;
  if (count(ACTIONS) !== 1) return `a rule needs exactly one of ${ACTIONS.join(', ')}`;
  if (rule.drop || rule.focus) return Object.keys(rule).length > 1 ? 'drop and focus take only a selector' : undefined;
  if (count(PLACES) > 1) return `a rule can have only one of ${PLACES.join(', ')}`;
  if (count(CUTS) > 1) return `a rule can have only one of ${CUTS.join(', ')}`;
  if (count([...PLACES, 'pattern', 'terms', 'find', 'default']) === 0) {
    return `say where the value is (${PLACES.join(', ')}), or give a pattern, terms, find or a default`;
  }
  if (rule.near && !rule.pattern && !rule.terms && !rule.find) return 'near needs a pattern, terms or find to look for';
  if (rule.offset && (rule.from || rule.near)) return 'offset does not go with from or near';
  const keys = Array.isArray(rule.take) ? rule.take.length : 1;
  if (keys === 1 || rule.split) return undefined;
  return rule.pattern && new Pattern(rule.pattern).groups === keys
    ? undefined
    : `${keys} keys need split, or a pattern with ${keys} groups`;
}

export const ruleSchema = shape.superRefine((rule, context) => {
  const fault = context.issues.length === 0 && faultOf(rule);
  if (fault) context.addIssue(fault);
});
