import { interned, memoize } from '../../model/memoize.js';
import type { Tag } from './html-tags.js';
import { PLAIN, restyled, type Style } from './segment-list.js';

/** The tag with the classes that say what part an element plays. */
const namesOf = memoize((tag) =>
  memoize((classes) => {
    // Generated suffixes and row stripes differ between elements that play the same part.
    const names = classes.split(/\s+/, 8).map((name) => name.slice(0, 100).replace(/[_-][\da-f]{6,}$/, ''));
    return interned([tag, ...names.filter((name) => name && name !== 'odd' && name !== 'even').slice(0, 2)].join('.'));
  }),
);

const STRUCK_OUT = /text-decoration(?:-line)?\s*:[^;]*line-through/i;

/** The text of such an element is the name of its picture. */
const ICON = /\bmaterial-(?:icons|symbols)/;

/** Text that no reader takes in: an icon's name, or what was withdrawn, such as a deadline that was moved. */
const isUnread = ({ name, attribs }: Tag): boolean =>
  name === 'mat-icon' ||
  (attribs.class !== undefined && ICON.test(attribs.class)) ||
  name === 's' ||
  name === 'del' ||
  name === 'strike' ||
  (attribs.style !== undefined && STRUCK_OUT.test(attribs.style));

const FURNITURE_ROLES = new Set(
  'navigation banner contentinfo search dialog alertdialog menu menubar tablist'.split(' '),
);
const BOLD = /font-weight\s*:\s*(?:bold|[6-9]00)/i;

const BADGE =
  /(?<![^\s_-])(?:btn|button|badge|label-(?:default|primary|success|info|warning|danger)|sr-only|visually-?hidden)(?![a-z])/i;

/** A word processor starts such an element wherever the font or the language changes, even within a word. */
const isRun = ({ name, attribs: { class: classes, id, lang, face, style = '' } }: Tag): boolean =>
  (name === 'span' || name === 'font') && !classes && !id && (!!lang || !!face || /font-family|mso-/i.test(style));

const isBadge = ({ name, kind, attribs }: Tag): boolean =>
  name === 'button' || (kind.display === 'inline' && BADGE.test(attribs.class ?? ''));

function styleByName({ name, attribs }: Tag, outer: Style): Style {
  if (attribs.role === 'main') return restyled(outer, { furniture: false });
  if (attribs.role && FURNITURE_ROLES.has(attribs.role)) return restyled(outer, { furniture: true });
  switch (name) {
    case 'b':
    case 'strong':
    case 'i':
    case 'em':
    case 'u':
      return restyled(outer, { emphasis: true });
    case 'h1':
    case 'h2':
    case 'h3':
    case 'h4':
    case 'h5':
    case 'h6':
      return restyled(outer, { heading: Number(name[1]) });
    case 'legend':
    case 'caption':
      return restyled(outer, { heading: 2 });
    case 'thead':
    case 'th':
    case 'dt':
    case 'label':
      return restyled(outer, { term: true });
    case 'a':
      return attribs.href === undefined && (attribs.name || attribs.id)
        ? outer
        : restyled(outer, { link: true, href: attribs.href });
    case 'button':
      return restyled(outer, { link: true });
    case 'nav':
    case 'footer':
    case 'dialog':
      return restyled(outer, { furniture: true });
    case 'main':
      return restyled(outer, { furniture: false });
    default:
      return attribs.style && BOLD.test(attribs.style) ? restyled(outer, { emphasis: true }) : outer;
  }
}

/** The web's usual names for the parts around a page's content. */
const MARGIN =
  /menu|(?<![a-z])nav|footer|side-?_?(?:bar|col|panel)|(?:left|right)-?_?(?:bar|nav)|bread-?crumb|log-?in|sign-?in|cookie|modal|pop-?(?:up|over)|tooltip|toolbar|top-?bar|banner|social|share|copyright|related|search|filter|pagination|newsletter|^(?:site|page)?[-_]?header$/i;
const NOT_SHOWN = /display\s*:\s*none/i;
/** Browsers clamp a span too. */
export const MAX_SPAN = 1000;

const spanOf = (attribute: string | undefined): number => Math.min(Number(attribute) || 1, MAX_SPAN);

/** What a start tag says of how its element is shown. */
export class Look {
  /** Such as `td.value`. */
  readonly name: string;
  readonly id: string | undefined;
  readonly columns: number;
  readonly rows: number | undefined;
  readonly isUnread: boolean;
  readonly isRun: boolean;
  readonly isMain: boolean;
  readonly isMargin: boolean;
  readonly isHidden: boolean;
  readonly isUnspoken: boolean;
  private readonly isBadge: boolean;
  private outer = PLAIN;
  private inner: Style;

  constructor(private readonly tag: Tag) {
    const { name, attribs } = tag;
    this.name = attribs.class ? namesOf(name)(attribs.class) : name;
    this.id = attribs.id || undefined;
    this.columns = spanOf(attribs.colspan);
    this.rows = attribs.rowspan ? spanOf(attribs.rowspan) : undefined;
    this.isUnread = isUnread(tag);
    this.isRun = isRun(tag);
    this.isMain = name === 'main' || attribs.role === 'main';
    this.isMargin =
      tag.kind.display === 'block' &&
      (name === 'aside' || (!!attribs.class && MARGIN.test(this.name)) || MARGIN.test(attribs.id ?? ''));
    this.isHidden = attribs.hidden !== undefined || NOT_SHOWN.test(attribs.style ?? '');
    this.isUnspoken = attribs['aria-hidden'] === 'true';
    this.isBadge = isBadge(tag);
    this.inner = this.styleFrom(PLAIN);
  }

  /** Most elements change nothing, and then share their parent's style. */
  private styleFrom(outer: Style): Style {
    const style = styleByName(this.tag, outer);
    return this.isBadge ? restyled(style, { badge: true }) : style;
  }

  /** The style of its text. It mostly stands in the same style as the last time. */
  styleIn(outer: Style): Style {
    if (this.inner === this.outer) return outer;
    if (outer !== this.outer) {
      this.outer = outer;
      this.inner = this.styleFrom(outer);
    }
    return this.inner;
  }
}

export function lookOf(tag: Tag): Look {
  tag.look ??= new Look(tag);
  return tag.look;
}
