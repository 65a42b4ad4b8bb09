import { blockOf, holds } from '../read/boxes.js';
import type { Box } from '../read/page.js';
import { type Chunk, SAME_LINE } from './chunk.js';
import { calledBy } from './path.js';
import { Traits } from './traits.js';

/** A chunk in its place. */
interface Placed {
  chunk: Chunk;
  block: Box;
  /** The table cell or definition that holds it, if one is near. */
  cell: Box | undefined;
  /** How many cells the row of that cell has. */
  width: number;
  /** How many columns its line has, if it is one of a plain text or a PDF. */
  columns: number;
  opensLine: boolean;
  /** How many boxes end between the line before it and its own. */
  boxesLeft: number;
  /** What the classes of its elements call it. */
  called: number;
  title: string;
  before: Placed | undefined;
}

const CELL_REACH = 3;

function cellOf(block: Box): Box | undefined {
  for (let box: Box | undefined = block; box && block.depth - box.depth <= CELL_REACH; box = box.parent) {
    if (box.tag === 'td' || box.tag === 'th' || box.tag === 'dd') return box;
  }
  return undefined;
}

/** How a text is set. */
export const SETTING = new Traits<Placed>({
  'any text': () => true,
  'ends with a colon': ({ chunk }) => chunk.mark === ':',
  'ends with a question mark': ({ chunk }) => chunk.mark === '?',
  'has a section number': ({ chunk }) => chunk.number && !chunk.isItem,
  'has an item number': ({ chunk }) => chunk.isItem,
  'in a th, dt or label': ({ chunk }) => chunk.segment.term,
  'in the main heading': ({ chunk }) => chunk.segment.heading === 1,
  'in a heading': ({ chunk }) => chunk.segment.heading > 1,
  emphasised: ({ chunk }) => chunk.segment.emphasis,
  'a link or button': ({ chunk }) => chunk.segment.link,
  'in a form field': ({ chunk }) => chunk.segment.control,
  'before an empty field': ({ chunk }) => chunk.last.beforeBlank,
  'in a form to fill in': ({ chunk }) => chunk.segment.editable,
  'in a menu or a side bar': ({ chunk }) => chunk.segment.margin,
  hidden: ({ chunk }) => chunk.segment.hidden,
  'its class names a label': ({ called }) => called & 1,
  'its class names a value': ({ called }) => called & 2,
  "part of the page's title": ({ chunk, title }) => chunk.words.length > 8 && title.includes(chunk.words),
  'opens its group': ({ chunk }) => chunk.lean > 0,
  'closes its group': ({ chunk }) => chunk.lean < 0 && !chunk.mark,
  'first of two parts in a row': ({ chunk }) => chunk.side > 0,
  'second of two parts in a row': ({ chunk }) => chunk.side < 0,
  'a whole block': ({ chunk, block }) =>
    chunk.start === 'line' && block.start === chunk.segment.index && block.end === chunk.last.index + 1,
  'ends its line': ({ chunk }) => !chunk.leads,
  'ends its block': ({ chunk, block }) => !chunk.leads && block.end === chunk.last.index + 1,
  'words before a figure': ({ chunk }) => chunk.bare,
});

const opensColumn = ({ chunk }: Placed): boolean => chunk.start === 'line' || chunk.start === 'element';

/** Where it stands in a list, a table row or a line with columns. */
export const CELL = new Traits<Placed>({
  'in a list item': ({ block }) => block.tag === 'li',
  'in a dd': ({ cell }) => cell?.tag === 'dd',
  'in the only cell of its row': (placed) => placed.width === 1,
  'in the first cell of its row': (placed) => placed.width > 1 && placed.cell?.position === 0,
  'in the last cell of its row': (placed) => placed.width > 1 && placed.cell?.position === placed.width - 1,
  'in an odd cell of four or six': (placed) =>
    placed.width > 3 && placed.width % 2 === 0 && (placed.cell as Box).position % 2 === 0,
  'in an even cell of four or six': (placed) =>
    placed.width > 3 && placed.width % 2 === 0 && (placed.cell as Box).position % 2 === 1,
  'in the first cell of three': (placed) => placed.width === 3 && placed.cell?.position === 0,
  'in the middle cell of three': (placed) => placed.width === 3 && placed.cell?.position === 1,
  'in a cell that spans columns': ({ cell }) => cell && cell.span > 1,
  'a few letters in a th of its own': ({ cell, chunk }) => cell?.tag === 'th' && chunk.words.length < 4,
  'in a row of terms': ({ cell, chunk, before }) =>
    cell?.tag === 'th' &&
    before?.cell?.tag === 'th' &&
    before.cell !== cell &&
    before.cell.parent === cell.parent &&
    chunk.start === 'line',
  'in the head of a table': ({ cell }) => cell?.parent?.parent?.tag === 'thead',
  'opens a cell of several lines': ({ cell, chunk }) =>
    cell?.start === chunk.segment.index && cell.end > chunk.last.index + 1,
  'in the first of two columns': (placed) => placed.columns === 2 && placed.chunk.start === 'line',
  'in the second of two columns': (placed) => placed.columns === 2 && placed.chunk.start === 'element',
  'in an odd column of several': (placed) =>
    placed.columns > 2 && opensColumn(placed) && placed.chunk.segment.box.position % 2 === 0,
  'in an even column of several': (placed) =>
    placed.columns > 2 && opensColumn(placed) && placed.chunk.segment.box.position % 2 === 1,
  'a whole line after one with columns': (placed) => placed.columns === 1 && placed.before && placed.before.columns > 1,
  'a whole line after a label and its value': (placed) =>
    placed.columns === 1 && placed.chunk.start === 'line' && placed.before?.chunk.start === 'rest',
});

type Following = Placed & { before: Placed };

/** How a text stands to the one before it. */
export const JOINT = new Traits<Following>({
  'starts a line': (placed) => placed.opensLine,
  'a later element on its line': ({ chunk }) => chunk.start === 'element',
  'after a label in its text': ({ chunk }) => chunk.start === 'rest',
  'inside a text': ({ chunk }) => chunk.start === 'inner',
  'touches the text before it': ({ chunk }) => chunk.glue === '',
  'a later line of its block': (placed) => placed.opensLine && placed.block === placed.before.block,
  'in the next block': ({ block, before }) => block !== before.block && block.parent === before.block.parent,
  'in the next block, which is alike': ({ block, before }) =>
    block !== before.block && block.parent === before.block.parent && block.name === before.block.name,
  'after an empty block': ({ block, before }) =>
    block.parent === before.block.parent && block.position > before.block.position + 1,
  'two boxes end before it': (placed) => placed.boxesLeft >= 2,
  'three boxes end before it': (placed) => placed.boxesLeft >= 3,
  'five boxes end before it': (placed) => placed.boxesLeft >= 5,
  'two boxes start before it': ({ chunk, block }) => chunk.bond < SAME_LINE && block.depth - chunk.bond >= 2,
  'four boxes start before it': ({ chunk, block }) => chunk.bond < SAME_LINE && block.depth - chunk.bond >= 4,
  'a later line of its cell': (placed) => placed.opensLine && placed.cell && placed.cell === placed.before.cell,
  'in the next cell': ({ cell, before }) => cell && cell !== before.cell && cell.parent === before.cell?.parent,
  'in the next row': ({ cell, chunk, before }) =>
    cell && before.cell && !holds(before.cell.parent as Box, chunk.segment.index),
  'under the text before it, beside an empty cell': ({ block, before }) =>
    block.column > 0 &&
    block.column === before.block.column &&
    block.parent !== before.block.parent &&
    block.name === before.block.name,
  'on the path of the text before it': ({ chunk, before }) => chunk.path === before.chunk.path,
  'plain after emphasis on its line': ({ chunk, before }) =>
    chunk.start === 'element' && before.chunk.last.emphasis && !chunk.segment.emphasis,
  'emphasis after plain text on its line': ({ chunk, before }) =>
    chunk.start === 'element' && !before.chunk.last.emphasis && chunk.segment.emphasis,
  'set like the text before it on its line': ({ chunk, before }) =>
    chunk.start === 'element' &&
    before.chunk.last.emphasis === chunk.segment.emphasis &&
    before.chunk.last.box.name === chunk.segment.box.name,
  'a term after a term': ({ chunk, before }) => chunk.segment.term && before.chunk.segment.term,
  'a link after a link': ({ chunk, before }) => chunk.segment.link && before.chunk.segment.link,
  'a heading that outranks the text before it': ({ chunk: { segment, start }, before }) =>
    start === 'line' && segment.heading > 0 && segment.heading <= (before.chunk.segment.heading || 6),
  'the next line of a plain text': (placed) => placed.opensLine && placed.block.tag === 'line',
  'after a colon on its line': (placed) => !placed.opensLine && placed.before.chunk.mark === ':',
  'a second colon on its line': (placed) =>
    !placed.opensLine && placed.before.chunk.mark === ':' && placed.chunk.mark === ':',
  'starts a line and ends with a colon': (placed) => placed.opensLine && placed.chunk.mark === ':',
  'a few words and a colon': ({ chunk }) => chunk.mark === ':' && chunk.words.length < 40,
  'repeats the text before it': ({ chunk, before }) => chunk.words === before.chunk.words,
});

export const UNDER = JOINT.mask('under the text before it, beside an empty cell');

const SAME_CELL = JOINT.mask('starts a line', 'a later line of its block', 'a later line of its cell');

const headsField = ({ segment }: Chunk): boolean => !segment.control && (segment.emphasis || segment.term);

/** Gives each chunk of a page its traits. */
export function markTraits(chunks: Chunk[], title: string): void {
  let before: Placed | undefined;
  for (const chunk of chunks) {
    const { box } = chunk.segment;
    const block = blockOf(box);
    const called = chunk.path.called || (box === block ? 0 : calledBy(block.name));
    const cell = cellOf(block);
    const width = cell && cell.tag !== 'dd' ? (cell.parent as Box).children : 0;
    const columns = block.tag === 'line' ? block.children || 1 : 0;
    const opensLine = chunk.start === 'line';
    const boxesLeft: number = opensLine && before ? before.block.depth - chunk.bond : 0;
    const placed: Placed = { chunk, block, cell, width, columns, opensLine, boxesLeft, called, title, before };
    chunk.setting = SETTING.of(placed);
    chunk.cell = cell || columns > 0 || block.tag === 'li' ? CELL.of(placed) : 0;
    chunk.joint = before ? JOINT.of(placed as Following) : 1;
    // Beside an empty label cell, a value goes on as if in its own cell.
    if (chunk.joint & UNDER && width === 2 && !chunk.mark) {
      chunk.joint = UNDER | SAME_CELL;
      chunk.ruling = 'goes on in a row with no label';
    }
    if (chunk.segment.control && !chunk.segment.editable && before && headsField(before.chunk))
      chunk.ruling = 'a form field under a line that stands out';
    before = placed;
  }
}
