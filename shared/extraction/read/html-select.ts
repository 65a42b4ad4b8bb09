import { load } from 'cheerio/slim';
import { memoize } from '../../model/memoize.js';
import { toDom } from './html-dom.js';
import { kindOf } from './html-kinds.js';
import { lookOf } from './html-style.js';
import type { HtmlElement, HtmlTree } from './html-tree.js';

interface Step {
  name: string | undefined;
  id: string | undefined;
  classes: string[];
  position: number | undefined;
}

const PLAIN_STEP = /^(?=.)([a-z][a-z\d]*)?(?:#([\w-]+))?((?:\.[\w-]+)*)(?::nth-child\(([1-9]\d*)\))?$/;

/** The steps of a selector such as `learn` writes, `div.head > p:nth-child(2)`, from the last to the first. */
const stepsOf = memoize((selector): Step[] | undefined => {
  const steps: Step[] = [];
  for (const step of selector.split(' > ').reverse()) {
    const [whole, name, id, classes = '', nth] = PLAIN_STEP.exec(step) ?? [];
    if (!whole) return undefined;
    const position = nth ? Number(nth) - 1 : undefined;
    steps.push({ name: name && kindOf(name).name, id, classes: classes.split('.').slice(1), position });
  }
  return steps;
});

const classesIn = memoize((attribute) => attribute.split(/\s+/));

function fits({ tag, position, parent }: HtmlElement, step: Step): boolean {
  if ((step.name !== undefined && tag.name !== step.name) || !parent) return false;
  if ((step.id !== undefined && lookOf(tag).id !== step.id) || (step.position ?? position) !== position) return false;
  for (const name of step.classes) if (!classesIn(tag.attribs.class ?? '').includes(name)) return false;
  return true;
}

function ends(element: HtmlElement, steps: Step[]): boolean {
  let at = 0;
  for (let inner = element; at < steps.length && fits(inner, steps[at] as Step); at++)
    inner = inner.parent as HtmlElement;
  return at === steps.length;
}

function matching(elements: HtmlElement[], steps: Step[]): HtmlElement[] {
  const { name, id } = steps[0] as Step;
  const found: HtmlElement[] = [];
  for (const element of elements) {
    const { tag } = element;
    if ((id === undefined ? (name ?? tag.name) === tag.name : lookOf(tag).id === id) && ends(element, steps))
      found.push(element);
  }
  return found;
}

/** Finds a page's elements by CSS selectors. Only one that a person wrote may need cheerio, and the DOM that it queries. */
export function selectorOf(tree: HtmlTree): (selector: string) => HtmlElement[] {
  let dom: ReturnType<typeof toDom> | undefined;
  return (selector) => {
    const steps = stepsOf(selector);
    if (steps) return matching(tree.elements, steps);
    dom ??= toDom(tree);
    const { nodes } = dom;
    const found = new Set(load('')([...nodes.values()]).filter(selector));
    return tree.elements.filter((element) => found.has(nodes.get(element) as never));
  };
}
