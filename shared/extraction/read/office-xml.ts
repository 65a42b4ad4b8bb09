import { Parser } from 'htmlparser2';
import { LIMITS, LimitError } from './limits.js';

/** An element of an office file's XML. Names and attributes have no prefix, since writers choose their own. */
export interface Node {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Node[];
  text: string;
}

/** A part of the file by its path. One that is missing is empty. */
export type Parts = (path: string) => Promise<Node>;

/** Word spends about ten elements where a web page spends one. */
const MAX_ELEMENTS = 1_000_000;

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Nothing if an element is left open, as when the text is cut short. */
export function parseOfficeXml(xml: string): Node | undefined {
  const open: Node[] = [{ name: '', attributes: {}, children: [], text: '' }];
  let count = 0;
  new Parser(
    {
      onopentag(name, written) {
        if (open.length > LIMITS.nesting) throw new LimitError(LIMITS.nesting, 'nested elements');
        if (++count > MAX_ELEMENTS) throw new LimitError(MAX_ELEMENTS, 'elements in one part of an office file');
        const node: Node = { name: local(name), attributes: {}, children: [], text: '' };
        for (const key in written) node.attributes[local(key)] = written[key];
        open.at(-1)?.children.push(node);
        open.push(node);
      },
      ontext(text) {
        (open.at(-1) as Node).text += text;
      },
      onclosetag: () => void open.pop(),
    },
    { xmlMode: true },
  ).write(xml);
  return open.length === 1 ? open[0] : undefined;
}

export const child = (node: Node | undefined, name: string): Node | undefined =>
  node?.children.find((one) => one.name === name);

/** The elements of a name, at any depth but not within each other. */
export const descendants = (node: Node | undefined, name: string): Node[] =>
  node?.children.flatMap((one) => (one.name === name ? one : descendants(one, name))) ?? [];

export interface Relation {
  /** The last word of its type, such as `styles` or `hyperlink`. */
  type: string;
  /** A path in the file, or a link's address. */
  target: string;
}

/** What a part refers to, by id. The path '' is the file itself. */
export async function relationsOf(parts: Parts, path: string): Promise<Map<string | undefined, Relation>> {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const relations = descendants(await parts(`${folder}_rels/${path.slice(folder.length)}.rels`), 'Relationship');
  return new Map(
    relations.map(({ attributes: { Id, Type = '', Target = '', TargetMode } }) => [
      Id,
      {
        type: Type.slice(Type.lastIndexOf('/') + 1),
        target: TargetMode === 'External' ? Target : Target.startsWith('/') ? Target.slice(1) : folder + Target,
      },
    ]),
  );
}

export const targetOf = (relations: Map<unknown, Relation>, type: string): string =>
  [...relations.values()].find((one) => one.type === type)?.target ?? '';
