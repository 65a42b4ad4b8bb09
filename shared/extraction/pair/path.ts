import { interned, memoize } from '../../model/memoize.js';
import type { Box } from '../read/page.js';
import { Traits } from './traits.js';

const CLASSES = new Traits<string>({
  label: (name) => /label|lbl|key|caption|name|term|title|head|bold/i.test(name),
  value: (name) => /val(?!ign)|data|answer|content|desc|info|text(?!-)/i.test(name),
});
/** What an element's classes call it: 1 for a label, 2 for a value, or 3 for both. */
export const calledBy = memoize((name) => (name.includes('.') ? CLASSES.of(name.slice(name.indexOf('.'))) : 0));

/** The end of an html path. There is one object for each, so the names of its slots are built and hashed only once. */
export interface Path {
  tail: string;
  /** See `calledBy`. */
  called: number;
  slots: string[];
  /** By the side of a row: the second part, none, the first part. */
  styles: string[];
}

const paths = memoize((parent) =>
  memoize((name): Path => {
    const tail = parent ? `${parent}>${name}` : name;
    const style = name.includes('.') ? name : tail;
    return {
      tail,
      called: calledBy(name),
      slots: [],
      styles: [`${style} right part`, style, `${style} left part`].map(interned),
    };
  }),
);

export const pathOf = ({ parent, name }: Box): Path => paths(parent?.name ?? '')(name);
