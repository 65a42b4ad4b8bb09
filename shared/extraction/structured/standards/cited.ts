import { slugOf, wordsOf } from '../../../model/identifiers.js';
import { memoize } from '../../../model/memoize.js';
import type { Notice } from '../../../model/notice.js';
import type { Pair } from '../../../model/record.js';
import { type DataNode, locatorOf, textOf, tidyLines } from '../tree.js';

/** A fact, with the node that states it. */
export class Cited<Value = unknown> {
  constructor(
    readonly value: Value,
    readonly node: DataNode,
  ) {}
}

export const cite = <Value>(value: Value | undefined, node: DataNode | undefined): Cited<Value> | undefined =>
  value === undefined || value === '' || !node ? undefined : new Cited(value, node);

/** A notice or a part of one, by the record's own names, with a `Cited` in place of each fact. */
export interface Draft {
  [name: string]: Cited | Draft | (Cited | Draft)[] | undefined;
}

export const factIn = <Value = string>(draft: Draft | undefined, name: string): Value | undefined =>
  (draft?.[name] as Cited<Value> | undefined)?.value;

export interface Assembled {
  notice: Notice;
  evidence: Record<string, number>;
  confidence: Record<string, number>;
  pairs: Pair[];
  /** The node of each pair. */
  nodes: DataNode[];
}

/** A value is named by its last three steps, since eForms nests its wrappers many deep. The locator has all of them. */
const namingOf = memoize((steps): Pick<Pair, 'key' | 'label' | 'section'> => {
  const names = steps.split('\n').filter(Boolean);
  return {
    key: names.map(slugOf).join('.'),
    label: wordsOf(names.at(-1) ?? ''),
    section: names.slice(0, -1).map(wordsOf),
  };
});

function pairOf(node: DataNode): Pair {
  const { name, parent } = node;
  const { key, label, section } = namingOf(`${parent?.parent?.name ?? ''}\n${parent?.name ?? ''}\n${name}`);
  // An empty element says what it has to say by its name.
  return { key, label, section: [...section], value: tidyLines(textOf(node)) || name, locator: locatorOf(node) };
}

/** A fact's path in the notice. The same few recur in every notice, and a new string is slow to use as a key. */
class FactPath {
  private readonly next = new Map<string | number, FactPath>();

  constructor(
    readonly text = '',
    private readonly isParty = false,
  ) {}

  to(step: string | number): FactPath {
    // A party's evidence is that of its name.
    if (this.isParty && step === 'name') return this;
    let path = this.next.get(step);
    if (path) return path;
    path = new FactPath(this.text ? `${this.text}.${step}` : `${step}`, /(?:buyers|suppliers)$/.test(this.text));
    if (typeof step === 'string' || step < MOST_ITEMS_KEPT) this.next.set(step, path);
    return path;
  }
}

const MOST_ITEMS_KEPT = 50;
const ROOT = new FactPath();

/** Parts a draft into the notice and its evidence, and leaves out what is empty. */
export function assemble(draft: Draft, certainty: number): Assembled {
  // Objects with no prototype take many different keys far more quickly.
  const evidence: Record<string, number> = Object.create(null);
  const confidence: Record<string, number> = Object.create(null);
  const places = new Map<DataNode, number>();

  function plainOf(part: NonNullable<Draft[string]>, path: FactPath): unknown {
    if (part instanceof Cited) {
      const place = places.get(part.node) ?? places.size;
      places.set(part.node, place);
      evidence[path.text] = place;
      confidence[path.text] = certainty;
      return part.value;
    }
    if (Array.isArray(part)) {
      const items: unknown[] = [];
      for (const item of part) {
        const value = plainOf(item, path.to(items.length));
        if (value !== undefined) items.push(value);
      }
      return items.length > 0 ? items : undefined;
    }
    let object: Record<string, unknown> | undefined;
    for (const name in part) {
      const inner = part[name];
      const value = inner && plainOf(inner, path.to(name));
      if (value === undefined) continue;
      object ??= {};
      object[name] = value;
    }
    return object;
  }

  const notice = (plainOf(draft, ROOT) ?? {}) as Notice;
  const nodes = [...places.keys()];
  return { notice, evidence, confidence, pairs: nodes.map(pairOf), nodes };
}
