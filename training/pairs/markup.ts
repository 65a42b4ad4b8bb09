import type { Random } from '../../demo/random.js';

/** A label and its value, both as HTML. The value may be empty, and may hold `<br>`. */
export type Field = [label: string, value: string];
/** Renders one section. A site keeps the choices that it made when it got its layout. */
export type Render = (fields: Field[]) => string;

const groupsOf = <Item>(items: Item[], size: number): Item[][] =>
  items.flatMap((_, at) => (at % size === 0 ? [items.slice(at, at + size)] : []));

const each =
  (render: (label: string, value: string, at: number) => string, open = '', close = ''): Render =>
  (fields) =>
    open + fields.map(([label, value], at) => render(label, value, at)).join('\n') + close;

/** The choices that all layouts share. */
class Style {
  readonly colon: string;
  /** The colon of a layout that needs one. */
  readonly mark: string;
  readonly labelClass: string;
  readonly valueClass: string;
  private readonly labelTag: string;
  private readonly valueTag: string;
  private readonly lineTag: string;
  private readonly labelBreak: string;

  constructor(
    readonly random: Random,
    unspaced: boolean,
  ) {
    this.mark = unspaced ? '：' : random.pick([':', ':', ':', ' :']);
    this.colon = random.chance(0.45) ? this.mark : '';
    const [label, value] = random.pick([
      ['', ''],
      ['', ''],
      ['c1', 'c2'],
      ['label', 'value'],
      ['td_caption', 'td_field'],
      ['txt', 'txt'],
      ['name', ''],
      ['a', ''],
    ]);
    this.labelClass = label ? ` class="${label}"` : '';
    this.valueClass = value ? ` class="${value}"` : '';
    this.labelTag = random.pick(['', '', '', '', 'b', 'strong', 'span', 'label', 'p']);
    this.valueTag = random.pick(['', '', '', '', 'span', 'span', 'div', 'p', this.labelTag ? '' : 'b']);
    this.labelBreak = random.chance(0.2)
      ? random.pick([' $1<br>', '<br>$1 ', ' <strong>$1</strong> ', ' <span>$1</span> '])
      : '$&';
    this.lineTag = random.pick(['', '', 'p', 'div', 'li']);
  }

  label(whole: string): string {
    // A long label may be broken over two lines, or have a word that stands out.
    const text =
      whole.length > 16 ? whole.replace(/ (\p{L}{3,})(?: |$)/u, this.labelBreak).replace(/<br>$/, '') : whole;
    return this.labelTag ? `<${this.labelTag}>${text}${this.colon}</${this.labelTag}>` : text + this.colon;
  }

  value(html: string): string {
    const { lineTag, valueTag } = this;
    if (lineTag && html.includes('<br>'))
      return html
        .split('<br>')
        .map((line) => `<${lineTag}>${line}</${lineTag}>`)
        .join('');
    return valueTag ? `<${valueTag}>${html}</${valueTag}>` : html;
  }

  cells(label: string, value: string, labelTag = 'td', valueTag = 'td', between = ''): string {
    const first = `<${labelTag}${this.labelClass}>${this.label(label)}</${labelTag}>`;
    return `${first}${between}<${valueTag}${this.valueClass}>${this.value(value)}</${valueTag}>`;
  }
}

function table(style: Style): Render {
  const { random } = style;
  const tag = random.pick(['td', 'td', 'th']);
  const between = random.pick(['', '', '', '', '', '<td></td>', style.colon ? '' : '<td>:</td>']);
  const head =
    random.chance(0.45) &&
    random.pick([
      '<thead><tr><th>Name</th><th>Value</th></tr></thead>',
      '<thead><tr><th>Notice attribute name</th><th>Notice attribute value</th></tr></thead>',
      '<tr><th>Field</th><th>Details</th></tr>',
      '<tr><td><b>Item</b></td><td><b>Content</b></td></tr>',
    ]);
  // A row may start with its number or its code, unless its label has one.
  const lead = head ? '' : random.pick(['', '', '', '', '', '', '<td>#.</td>', '<th>#</th>', '<th>@</th>']);
  const leadOf = (label: string, at: number): string =>
    /^\P{L}|、/u.test(label)
      ? ''
      : lead.replace('#', String(at + 1)).replace('@', label.slice(0, 2).toUpperCase() + at.toString(36));
  const row = (label: string, value: string, at: number): string =>
    `<tr>${leadOf(label, at)}${style.cells(label, value, tag, 'td', between)}</tr>`;
  // A long label or value may have a row to itself.
  const wide = (label: string, value: string, at: number): string =>
    label.length + value.length < 60
      ? row(label, value, at)
      : `<tr class="hd">${style.cells(label, value, tag, 'td', '</tr><tr>').replace(/<t[dh]\b/g, '$& colspan="2"')}</tr>`;
  if (!between && !lead && random.chance(0.2)) return each(wide, '<table>', '</table>');
  // A value's further lines may have rows of their own.
  const lines = (label: string, value: string): string =>
    value
      .split('<br>')
      .map((line, at) => `<tr><td>${at ? '' : style.label(label)}</td><td>${line}</td></tr>`)
      .join('');
  if (random.chance(0.12)) return each(lines, '<table>', '</table>');
  if (random.chance(0.12)) return each((...field) => `<table>${row(...field)}</table>`);
  return each(row, `<table>${(!between && head) || ''}`, '</table>');
}

function severalInRow(style: Style): Render {
  const [size, tag] = [style.random.pick([2, 2, 2, 3]), style.random.pick(['td', 'td', 'th'])];
  const cells = ([label, value]: Field): string => style.cells(label, value, tag);
  const row = (group: Field[]): string =>
    group.some(([, value]) => value.length > 90)
      ? group
          .map((field) => `<tr>${cells(field).replace(/(<\/t[dh]><td)/, `$1 colspan="${2 * size - 1}"`)}</tr>`)
          .join('')
      : `<tr>${group.map(cells).join('')}</tr>`;
  return (fields) => `<table>${groupsOf(fields, size).map(row).join('')}</table>`;
}

function grid(style: Style): Render {
  const size = style.random.pick([1, 1, 1, 2]);
  const [left, right] = style.random.pick([
    ['col-sm-4', 'col-sm-8'],
    ['col-md-3', 'col-md-3'],
    ['col-4 fw-bold', 'col-8'],
    ['ui-g-4', 'ui-g-8'],
  ]);
  const cells = ([label, value]: Field): string =>
    `<div class="${left}">${style.label(label)}</div><div class="${right}">${style.value(value)}</div>`;
  return (fields) =>
    groupsOf(fields, size)
      .map((group) => `<div class="row">${group.map(cells).join('')}</div>`)
      .join('');
}

function form({ random, colon }: Style): Render {
  const lock = random.pick(['readonly', 'disabled', '']);
  const control = (value: string): string => {
    const text = value.replace(/<br>/g, '\n').replace(/<[^>]+>/g, '');
    return text.length > 100 ? `<textarea ${lock}>${text}</textarea>` : `<input ${lock} value="${text}">`;
  };
  const choice = (value: string): string =>
    /^[^<:]{1,30}$/.test(value) ? `<input type="radio"> Other <input type="radio" checked> ${value}` : control(value);
  return random.pick([
    each((label, value) => `<p><b>${label}${colon}</b></p><p>${choice(value)}</p>`),
    each((label, value) => `<p><b>${label}${colon}</b></p><p><i>(see the notes)</i></p><p>${choice(value)}</p>`),
    each((label, value) => `<div class="form-group"><label>${label}${colon}</label><div>${control(value)}</div></div>`),
    each((label, value) => `<div><label>${label}${colon}</label>${control(value)}</div>`),
    each((label, value) => `<tr><td>${label}${colon}</td><td>${control(value)}</td></tr>`, '<table>', '</table>'),
    each(
      (label, value) => `<div><label>${label}${colon}</label> <span class="form-control-static">${value}</span></div>`,
    ),
  ]);
}

function inline({ random, mark, colon, labelClass, valueClass }: Style): Render {
  const bold = random.pick(['b', 'strong']);
  const field = random.pick<(label: string, value: string) => string>([
    (label, value) => `<${bold}>${label}${mark}</${bold}> ${value}`,
    (label, value) => `<${bold}>${label}</${bold}>${mark} ${value}`,
    (label, value) => `<${bold}>${label}${colon}</${bold}> ${value}`,
    (label, value) => `<${bold}>${label}${colon}</${bold}><br>${value}`,
    (label, value) => `${label}${mark} <${bold}>${value}</${bold}>`,
    (label, value) => `${label}${mark} ${value}`,
    (label, value) => `${label}${mark} ${value}`,
    (label, value) => `<span${labelClass}>${label}${colon}</span> <span${valueClass}>${value}</span>`,
    (label, value) => `<span${labelClass}>${label.replace(' ', '</span> <span>')}${mark}</span> <i>${value}</i>`,
    (label, value) => `<span>${label.replace(' ', '</span> <span>')}${mark}</span> ${value}`,
    // A word processor's export.
    (label, value) =>
      `<b><span lang="x">${label.replace(' ', ' </span></b><b><span>')}${mark}</span></b><span> ${value}<o:p></o:p></span>`,
  ]);
  const [open, close] = random.pick([
    ['<p>', '</p>'],
    ['<p class="MsoNormal">', '</p>'],
    ['<div>', '</div>'],
    ['<li>', '</li>'],
    ['', '<br>'],
    ['', '<br><br>'],
    ['<tr><td>', '</td></tr>'],
  ]);
  const around = open === '<tr><td>' ? 'table' : 'div';
  return each((label, value) => open + field(label, value) + close, `<${around}>`, `</${around}>`);
}

function running({ random, mark }: Style): Render {
  const [bold, between] = [random.chance(0.5), random.pick(['; ', '; ', ' | ', ', '])];
  const field = ([label, value]: Field): string =>
    bold ? `<b>${label}${mark.repeat(Number(between !== ', '))}</b> ${value}` : `${label}${mark} ${value}`;
  const size = random.pick([2, 3, 6]);
  const line = (group: Field[]): string =>
    group
      .map(field)
      .join(
        group.some(([label, value]) => !value || value.length > 50 || label.length > 40)
          ? '<br>'
          : bold
            ? ' '
            : between,
      );
  return (fields) =>
    groupsOf(fields, size)
      .map((group) => `<p>${line(group)}</p>`)
      .join('');
}

function stacked(style: Style): Render {
  const heading = style.random.pick(['h3', 'h4', 'h5']);
  return style.random.pick([
    each(
      (label, value) => `<${heading}>${label}${style.colon}</${heading}><p>${value.replaceAll('<br>', '</p><p>')}</p>`,
    ),
    each(
      (label, value) =>
        `<div class="card"><div><${heading}>${label}</${heading}></div><div>${style.value(value)}</div></div>`,
    ),
    each((label, value) => `<p><b>${label}${style.colon}</b></p><p>${value.replaceAll('<br>', '</p><p>')}</p>`),
    each((label, value) => style.cells(label, value, 'div', 'div'), '<div>', '</div>'),
    each(
      (label, value) => `<tr class="hd">${style.cells(label, value, 'td', 'td', '</tr><tr>')}</tr>`,
      '<table>',
      '</table>',
    ),
    each((label, value) => `<div>${label}</div><div>${value}</div>`, '<div>', '</div>'),
    each((label, value) => `<tr>${style.cells(label, value, 'th', 'td', '</tr><tr>')}</tr>`, '<table>', '</table>'),
  ]);
}

const definitions = (style: Style): Render =>
  style.random.pick([
    each((label, value) => style.cells(label, value, 'dt', 'dd'), '<dl>', '</dl>'),
    each((label, value) => `<div>${style.cells(label, value, 'dt', 'dd')}</div>`, '<dl>', '</dl>'),
  ]);

function blocks(style: Style): Render {
  const tag = style.random.pick(['div', 'li']);
  return each((label, value) => `<${tag}>${style.cells(label, value, 'div', 'div')}</${tag}>`, '<div>', '</div>');
}

/** Spans that a style sheet sets as lines or columns. */
function spans(style: Style): Render {
  const { random, mark } = style;
  const tag = random.pick(['div', 'section', 'li', 'p']);
  return random.pick([
    each((label, value) => `<${tag}>${style.cells(label, value, 'span', 'span', ' ')}</${tag}>`, '<div>', '</div>'),
    each((label, value) => `<${tag}><span class="k">${label}</span><span class="v">${value}</span></${tag}>`),
    each((label, value) => `<${tag}><small>${label}</small><div>${value}</div></${tag}>`),
    each((label, value) => `<span>${label}${mark}${value}</span>`, '<div>', '</div>'),
  ]);
}

const LAYOUTS = [
  spans,
  spans,
  table,
  table,
  table,
  severalInRow,
  severalInRow,
  grid,
  grid,
  form,
  form,
  inline,
  inline,
  inline,
  running,
  stacked,
  stacked,
  definitions,
  blocks,
];

/** In these, only a line's own look says where a value ends. */
const OPEN_ENDED = new Set([inline, running, stacked, spans]);

export interface Markup {
  render: Render;
  /** Each value has an element of its own, which may hold further labels. */
  encloses: boolean;
  /** A value may go on in further paragraphs. */
  flows: boolean;
  /** A value is plain text in a form field. */
  plain: boolean;
}

export function pickMarkup(random: Random, unspaced: boolean): Markup {
  const layout = random.pick(LAYOUTS);
  return {
    render: layout(new Style(random, unspaced)),
    encloses: !OPEN_ENDED.has(layout) && layout !== form,
    flows: layout === stacked,
    plain: layout === form,
  };
}

/** Labels and values as the lines of another label's value, as in an address. */
export function pickSubLabels(random: Random, unspaced: boolean): (fields: Field[]) => string {
  const mark = unspaced ? '：' : random.pick([': ', ': ', ' : ']);
  const [open, close] = random.pick([
    ['', ''],
    ['', ''],
    ['', ''],
    ['<span>', '</span>'],
    ['<b>', '</b>'],
    ['<span class="v">', '</span>'],
  ]);
  const between = random.pick(['<br>', '<br>', '<br>', ', ', '. ']);
  const isBrief = ([label, value]: Field): boolean => label.length < 30 && value.length < 50 && value !== '';
  return (fields) =>
    fields
      .map(([label, value]) => `${label}${mark}${open}${value.replaceAll('<br>', ' ')}${close}`)
      .join(fields.every(isBrief) ? between : '<br>');
}

/** A table of rows under heads, in a site's own markup. */
export function pickColumnTable(random: Random): (heads: string[], rows: string[][]) => string {
  const kind = random.pick(['thead', 'thead', 'th', 'th', 'bold', 'class', 'plain', 'plain', 'grid', 'spans']);
  const [bold, rowHeads] = [random.chance(0.5), random.chance(0.1)];
  const [sortable, actions] = [random.chance(0.2), random.chance(0.2)];
  const cell = (tag: string, text: string, attributes = ''): string => `<${tag}${attributes}>${text}</${tag}>`;
  return (heads, rows) => {
    if (kind === 'grid') {
      const line = (texts: string[]): string =>
        `<div class="row">${texts.map((text) => cell('div', text, ' class="col"')).join('')}</div>`;
      return `<div>${line(heads.map((text) => (bold ? cell('b', text) : text)))}${rows.map(line).join('')}</div>`;
    }
    const tag = kind.startsWith('th') || kind === 'spans' ? 'th' : 'td';
    const top = heads.map((text) =>
      cell(
        tag,
        kind === 'bold' ? cell('b', text) : sortable && tag === 'th' ? cell('a', text, ' href="?"') : text,
        kind === 'class' ? ' class="hd"' : '',
      ),
    );
    const [corner, action] = actions && kind !== 'spans' ? [cell(tag, ''), '<td><a href="/">Show</a></td>'] : ['', ''];
    let head = `<tr>${bold ? corner : ''}${top.join('')}${bold ? '' : corner}</tr>`;
    if (kind === 'spans' && heads.length > 2) {
      const tall = heads.slice(0, -2).map((text) => cell(tag, text, ' rowspan="2"'));
      head = `<tr>${tall.join('')}${cell(tag, 'Details', ' colspan="2"')}</tr><tr>${top.slice(-2).join('')}</tr>`;
    }
    const body = rows.map(
      (row) =>
        `<tr>${bold ? action : ''}${row.map((text, at) => cell(rowHeads && tag === 'th' && at === 0 && /^\d+$/.test(text) ? 'th' : 'td', text)).join('')}${bold ? '' : action}</tr>`,
    );
    return `<table>${kind === 'thead' ? `<thead>${head}</thead><tbody>${body.join('')}</tbody>` : head + body.join('')}</table>`;
  };
}
