import { wordsOf } from '../../model/identifiers.js';
import { readHtml } from '../read/html.js';
import type { Segment } from '../read/page.js';
import { parseJson } from './json.js';
import { plainText } from './markup.js';
import { addChild, type DataNode, MalformedError, newNode } from './tree.js';
import { parseXml } from './xml.js';

const FEWEST_LABELS = 3;
const LABELLED = /^([^:：.!?]{2,60}?) ?(?::(?: |$)|：)(.*)$/s;

/** The labels and values of HTML that is a small form: table heads, terms, or texts that end in a colon. */
function labelledTexts(segments: Segment[]): [label: string, value: string][] {
  const found: [string, string][] = [];
  for (const [at, { text, term, line, box, heading }] of segments.entries()) {
    const startsLine = segments[at - 1]?.line !== line;
    const opensRow = box.tag === 'td' && box.position === 0 && box.parent?.children === 2;
    const [, label, rest = ''] = LABELLED.exec(text) ?? (term || opensRow || heading ? ['', text] : []);
    const last = found.at(-1);
    if (label && startsLine && (!last || last[1] || !rest)) found.push([label, rest]);
    else if (last) last[1] += last[1] ? (startsLine ? '\n' : ' ') + text : text.replace(/^: */, '');
  }
  return found.filter(([, value]) => value);
}

function parseInner(text: string): DataNode | undefined {
  try {
    if (/^\s*(?:\{\s*"|\[\s*["{])/.test(text)) return parseJson(text);
    return /^\s*<(?:\?xml|\w+:|\w+ xmlns)/.test(text) && !/<html[\s>]/i.test(text) ? parseXml(text) : undefined;
  } catch (error) {
    // It was only a text that starts like data.
    if (error instanceof MalformedError) return undefined;
    throw error;
  }
}

/** Turns the JSON, XML and labelled HTML that strings hold into nodes. Returns the nodes that held JSON or XML. */
export function openStrings(node: DataNode, opened: DataNode[] = [], depth = 0): DataNode[] {
  const { text, children } = node;
  for (const child of children) if (depth < 100) openStrings(child, opened, depth + 1);
  if (text.length < 8 || children.length > 0 || !/[<{[]/.test(text)) return opened;
  const inner = parseInner(text);
  const [flag] = inner?.children ?? [];
  // An empty element is a choice, and its name says which.
  if (flag && flag.step === undefined && !flag.text && flag.children.length === 0) node.text = wordsOf(flag.name);
  else if (inner) {
    for (const child of inner.children) children.push(Object.assign(child, { parent: node }));
    node.text = '';
    opened.push(node);
    for (const child of children) openStrings(child, opened, depth + 50);
  } else if (/<(?:br|p|tr|li|dt|div)\b/i.test(text)) {
    const labelled = labelledTexts(readHtml(text).segments);
    if (labelled.length < FEWEST_LABELS) return opened;
    // The whole stays a value too, for a description that only happens to have colons.
    children.push(newNode(node, '#text', plainText(text), ''));
    for (const [label, value] of labelled) addChild(node, label, value, '');
    node.text = '';
  }
  return opened;
}
