import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import { Composer, type CST, type Document, isMap, isNode, isScalar, Lexer, LineCounter, Parser } from 'yaml';
import type { z } from 'zod';
import { ConfigError, describeSystemError, messageOf } from './errors.js';

const MAX_CONFIG_BYTES = 5_000_000;
/** The composer recurses, and V8 may end the process if it compiles a pattern on a full stack. */
const MAX_DEPTH = 100;

export async function readConfigText(file: string): Promise<string> {
  const bytes = await readFile(file).catch((cause) => {
    throw new ConfigError(`${file}: ${describeSystemError(cause)}`, { cause });
  });
  return decodeConfig(bytes, file);
}

export function decodeConfig(bytes: Buffer, file: string): string {
  const text = decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: 4 });
  const undecoded = text.indexOf('\ufffd');
  if (undecoded < 0 || isUtf8(bytes)) return text;
  const line = text.slice(0, undecoded).split('\n').length;
  throw new ConfigError(`${file}:${line}: this is not UTF-8 text; save the file as UTF-8`);
}

const absence: z.core.$ZodErrorMap = ({ code, input }) =>
  code === 'invalid_type' && (input ?? null) === null ? 'it is missing, or has no value' : undefined;

/** Parses and validates a YAML file that a person wrote. An error names the file, the line and the cause. */
export function parseConfig<Schema extends z.ZodType>(text: string, file: string, schema: Schema): z.output<Schema> {
  if (text.length > MAX_CONFIG_BYTES) throw new ConfigError(`${file}: larger than the limit of 5 MB`);
  const lineCounter = new LineCounter();
  const fail = (offset: number, cause: string): never => {
    throw new ConfigError(`${file}:${lineCounter.linePos(offset).line || 1}: ${cause}`);
  };
  const parser = new Parser(lineCounter.addNewLine);
  const tokens: CST.Token[] = [];
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text.replace(/\r\n?/g, '\n'))) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH) fail(parser.offset, `nested deeper than the limit of ${MAX_DEPTH}`);
  }
  const [document, second] = new Composer().compose([...tokens, ...parser.end()], true);
  if (!document || second) return fail(second?.range[0] ?? 0, 'a second YAML document starts here; remove it');
  const [syntaxError] = document.errors;
  if (syntaxError) fail(syntaxError.pos[0], syntaxError.message);

  let data: unknown;
  try {
    data = document.toJS();
  } catch (cause) {
    fail(0, messageOf(cause));
  }
  if (data === null) fail(0, 'the file is empty');
  const result = schema.safeParse(data, { error: absence });
  if (result.success) return result.data;
  const issue = result.error.issues[0] as z.core.$ZodIssue;
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  return fail(offsetOf(document, path), `${issue.path.length ? `${issue.path.join('.')}: ` : ''}${issue.message}`);
}

/** Where the entry at a path starts, or the nearest entry above it that exists. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const above = path.slice(0, -1);
  const parent = document.getIn(above, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, above);
}
