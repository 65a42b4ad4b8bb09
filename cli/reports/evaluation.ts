import { counted, percent, shortened } from '../../shared/model/wording.js';
import type { Evaluation } from '../../shared/tuning/evaluate/evaluate.js';
import type { Figures } from '../../shared/tuning/evaluate/tally.js';
import { report, table } from './table.js';

export interface Column extends Evaluation {
  title: string;
}

export interface Detail {
  all?: boolean;
  misses?: boolean;
}

export const KINDS = ['pairs', 'facts', 'details'] as const;
type Kind = (typeof KINDS)[number];
const GROUP = { pairs: 'key', facts: 'field', details: 'detail' };
const SHOWN_KEYS = 15;
const SHOWN_WARNINGS = 10;

const shares = ({ precision, recall, f1 }: Figures): string[] => [precision, recall, f1].map((n) => n.toFixed(3));

function totals(columns: Column[]): string[] {
  return KINDS.flatMap((kind) =>
    table(
      columns
        .filter((column) => column[kind].expected > 0)
        .map(({ title, [kind]: score }) => {
          const [precision, recall, f1] = shares(score);
          const name = columns.length > 1 ? `${kind}, ${title}:` : `${kind}:`;
          return [name, `precision ${precision}`, `recall ${recall}`, `F1 ${f1}`, `(${score.expected} expected)`];
        }),
    ),
  );
}

/** One dictionary gets all its figures, and several their F1 side by side. */
function groups(columns: Column[], kind: Kind, { all }: Detail): string[] {
  if (columns.every((column) => column[kind].expected === 0)) return [];
  const mistakes = new Map<string, number>();
  for (const { name, missed, extra } of columns.flatMap((column) => column[kind].groups)) {
    mistakes.set(name, (mistakes.get(name) ?? 0) + missed + extra);
  }
  const names = [...mistakes].sort(([, a], [, b]) => b - a).map(([name]) => name);
  const shown = all || kind !== 'pairs' ? names : names.slice(0, SHOWN_KEYS);
  const byName = columns.map((column) => new Map(column[kind].groups.map((group) => [group.name, group])));
  const single = columns.length === 1;
  const head = single ? ['precision', 'recall', 'F1', 'right', 'missed', 'extra'] : columns.map((c) => `F1 ${c.title}`);
  const cells = (group: Figures | undefined): (string | number)[] => {
    if (!group) return ['-'];
    return single ? [...shares(group), group.right, group.missed, group.extra] : [group.f1.toFixed(3)];
  };
  const rows = shown.map((name) => [shortened(name, 44), ...byName.flatMap((known) => cells(known.get(name)))]);
  const rest = names.length - shown.length;
  return [
    ...table([[`By ${GROUP[kind]}, most mistakes first`, ...head], ...rows]),
    ...(rest > 0 ? [`… and ${counted(rest, 'more key')}; --all lists them`] : []),
  ];
}

function coverage(columns: Column[]): string[] {
  const fields = [...new Set(columns.flatMap((column) => Object.keys(column.coverage.fill)))];
  return table([
    ['Coverage', ...columns.map(({ title }) => title)],
    ['pages read as notices', ...columns.map((column) => `${column.coverage.notices} of ${column.pages}`)],
    ['focus area in pairs', ...columns.map((column) => percent(column.coverage.paired))],
    ...fields.map((field) => [`${field} filled`, ...columns.map((c) => percent(c.coverage.fill[field] ?? 0))]),
    ['warnings', ...columns.map((column) => column.coverage.warnings.length)],
  ]);
}

function warnings({ title, coverage: { warnings: list } }: Column, { all }: Detail): string[] {
  if (list.length === 0) return [];
  const shown = all ? list : list.slice(0, SHOWN_WARNINGS);
  return [
    `Warnings (${title})`,
    ...shown.map(({ page, message }) => `  ${page}  ${message}`),
    ...(list.length > shown.length ? [`… and ${list.length - shown.length} more; --all lists them`] : []),
  ];
}

function misses(column: Column): string[] {
  const lines = KINDS.flatMap((kind) => (column[kind].expected > 0 ? column[kind].mistakes : [])).map(
    ({ page, kind, text }) => `  ${page}  ${kind.padEnd(6)}  ${shortened(text, 200)}`,
  );
  return lines.length > 0 ? [`Mistakes of ${column.title}`, ...lines] : [];
}

export function evaluationReport(folder: string, columns: Column[], detail: Detail): string[] {
  const { pages, judged } = columns[0] as Column;
  const answers = judged > 0 ? `${judged} with answers` : 'no answers yet, so only coverage can be measured';
  return report([
    [`${folder}: ${counted(pages, 'page')}, ${answers}`],
    totals(columns),
    groups(columns, 'facts', detail),
    groups(columns, 'details', detail),
    groups(columns, 'pairs', detail),
    coverage(columns),
    ...columns.map((column) => warnings(column, detail)),
    ...(detail.misses ? columns.map(misses) : []),
  ]);
}
