import { isPlainName } from '../read/html.js';
import type { Box } from '../read/page.js';
import type { Line } from '../rescue/sheet.js';

function ownSelector({ tag, name, id }: Box): string | undefined {
  const classes = name.split('.').slice(1);
  if (id && isPlainName(id) && !/\d{3}/.test(id)) return `#${id}`;
  return classes.length > 0 && [tag, ...classes].every(isPlainName) ? name : undefined;
}

/** A selector for the element of a line, by its own name or by that of an element just around it. */
export function selectorOf({ segment: { box } }: Line): string | undefined {
  let steps = '';
  for (
    let around: Box | undefined = box, up = 0;
    around && up < 3 && isPlainName(around.tag);
    around = around.parent, up++
  ) {
    const own = ownSelector(around);
    if (own) return own + steps;
    steps = ` > ${around.tag}${around.position > 0 ? `:nth-child(${around.position + 1})` : ''}${steps}`;
  }
  return undefined;
}
