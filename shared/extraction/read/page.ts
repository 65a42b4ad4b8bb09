import type { Warning } from '../../model/record.js';
import type { Printed } from './raw-text.js';

/** The bytes of one notice, from a file, a portal or the archive. */
export interface Input {
  uri: string;
  bytes: Uint8Array;
  /** The Content-Type header, where there was one. */
  contentType?: string;
  /** For one of the many notices in a file or a response, the `uri` of that whole. */
  within?: string;
  /** The further pages of the same notice, such as its tabs. They are read as one page with it. */
  further?: Input[] | undefined;
}

/** An element of an HTML page, or a line or paragraph of a text or PDF. */
export interface Box {
  tag: string;
  /** The tag with its classes, such as `td.value`. */
  name: string;
  /** It starts and ends a line. */
  block: boolean;
  id: string | undefined;
  parent: Box | undefined;
  depth: number;
  /** Its place among its parent's children, from 0. */
  position: number;
  /** The same, but in a table row the spans of other cells count. */
  column: number;
  /** How many columns a cell takes up, or a row's cells together. */
  span: number;
  /** How many boxes it has as children, empty ones too. */
  children: number;
  /** It holds the segments from `start` up to, and not including, `end`. */
  start: number;
  end: number;
  /** Kept here by `locate`. */
  place?: unknown;
}

/** A run of text in one style, on one line. Every reader yields these, and nothing later knows the format. */
export interface Segment {
  index: number;
  /** Composed (NFC), trimmed, with single spaces. Never empty. */
  text: string;
  /** What it was read from, which all texts that are written alike share. Its `text` may have changed since. */
  printed: Printed;
  /** The innermost box around it. Its ancestors' names are the segment's path. */
  box: Box;
  /** Segments that are printed on one line share this number. */
  line: number;
  /** Whether white space parts it from the previous segment of its line. */
  spaced: boolean;
  emphasis: boolean;
  /** 1 to 6 in a heading, else 0. */
  heading: number;
  /** The value of a form control, or its chosen option. */
  control: boolean;
  /** In an element that names another: `th`, `thead`, `dt` or `label`. */
  term: boolean;
  /** The text of a link or a button. */
  link: boolean;
  /** In a badge, a button or a note for screen readers, which is no part of a text that it follows. */
  badge: boolean;
  /** Where its link leads, as written. It may be relative to the page's `base`. */
  href: string | undefined;
  /** A form field that was left empty follows it. */
  beforeBlank: boolean;
  /** In the page's navigation, footer or dialogs, or a help mark or format hint beside a field. */
  furniture: boolean;
  /** In a part of the page that its markup calls a menu, a side bar or the like. Unlike `furniture`, only a hint. */
  margin: boolean;
  /** Not shown until a script or a click shows it. */
  hidden: boolean;
  /** In a form that a visitor can type into, such as a search or a log-in box. */
  editable: boolean;
}

/** What a reader makes of a file. */
export interface Content {
  format: 'html' | 'text' | 'pdf' | 'xml' | 'json';
  segments: Segment[];
  /** The text of `<title>`, else of `og:title`. */
  title?: string | undefined;
  /** `<html lang>`, as written, such as `pt-BR`. */
  language?: string | undefined;
  /** `<base href>`, as written. */
  base?: string | undefined;
  /** The boxes that a CSS selector matches, in page order. A page with no markup has none. */
  select(selector: string): Box[];
  /** Where a box stands. In HTML this is a selector that `select` accepts. */
  locate(box: Box): string;
}

export interface Page extends Content {
  uri: string;
  sha256: string;
  within?: string | undefined;
  /** What the reader could not read well. */
  warnings: Warning[];
  /** For a notice of several pages: each of them, with the index of its first segment. */
  parts?: { uri: string; start: number }[] | undefined;
}
