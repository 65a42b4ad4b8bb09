import { memoize } from '../../model/memoize.js';
import { fold } from '../../model/text.js';
import { leadingNumber } from '../pair/numbering.js';

const MAX_KEY_LENGTH = 80;

/** The form in which labels are compared. A person may have typed one with its number. */
export function formOfLabel(text: string): string {
  // Ranges are several times quicker to test than a Unicode property.
  const units = (/[$%¢-¥\u058f-\u2000\u20a0-\uffff]/.test(text) && text.match(/[%\p{Sc}]/gu)?.join('')) || '';
  const words = fold(text.slice(leadingNumber(text).length)) || fold(text);
  return (units && words ? `${words} ${units}` : words) || text;
}

/** The same, remembered. */
export const labelForm = memoize(formOfLabel);

/** `Lot 7:` is as much a label as `Lot 1:`, though it is another. */
export const withoutDigits = (form: string): string => form.replace(/\d+/g, '0');

export function keyFor(form: string): string {
  const cutAt = form.length > MAX_KEY_LENGTH ? form.lastIndexOf(' ', MAX_KEY_LENGTH) : -1;
  return form
    .slice(0, cutAt > 0 ? cutAt : MAX_KEY_LENGTH)
    .split(' ')
    .join('-');
}
