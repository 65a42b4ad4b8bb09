import { TARGETS } from '../../shared/extraction/meaning/targets.js';

const FOR =
  /names? it$|names it first|may name it|another pair agrees|likely by itself|likeliest|value only names|reads as that choice|name winners|line to itself|names it as well/;
const AGAINST = new RegExp(
  [
    'nothing names it|names something else|another shape|is a placeholder|trail of pages|starts with a label|in a menu|is a link|among links|far above the notice|on one page of many|on few pages',
    'names it better|surely another|in a side bar|form for visitors|label is long|likelier|likely too|in a long line|labelled value is likely|reads as (?:other(?!Section)|asideSection|oldValue|site|person)',
  ].join('|'),
);
/** An earlier notice is an aside, and these are links. */
const EXCEPTIONS: Record<string, RegExp> = { refersTo: /aside|other/, documents: /link/, 'any link': /link/ };

/**
 * The sign that a weight must have, or 0 if the examples decide. There are too few portals to learn that a menu's link
 * is no evidence for a fact, and one odd portal would teach the opposite.
 */
export function directionOf(part: string, signal: string): number {
  if (EXCEPTIONS[part]?.test(signal)) return 0;
  if (AGAINST.test(signal)) return -1;
  const { senses = [], single = true } = TARGETS.find(({ name }) => name === part) ?? {};
  if (signal === 'several on a page' && !single) return 1;
  return FOR.test(signal) || senses.some((sense) => signal.endsWith(`reads as ${sense}`) && !signal.startsWith('value'))
    ? 1
    : 0;
}
