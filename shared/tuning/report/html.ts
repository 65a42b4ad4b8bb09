import { escapeUTF8 as text } from 'entities';
import { capital, counted, percent } from '../../model/wording.js';
import { VERDICT_MEANINGS } from '../explain/names.js';
import type { FieldReport, Report } from './report.js';

const STYLE = `
:root { color-scheme: light dark; --good: #1a7f4b; --doubtful: #a86500; --bad: #c0362c; --bar: #3f78b5; --line: #8884 }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
h1 span { color: #fff; border-radius: .3rem; padding: .1rem .6rem }
.good { background: var(--good) } .doubtful { background: var(--doubtful) } .bad { background: var(--bad) }
table { border-collapse: collapse; width: 100% }
th, td { border-top: 1px solid var(--line); padding: .35rem .6rem .35rem 0; text-align: start; vertical-align: top }
td { overflow-wrap: anywhere } .chart { white-space: nowrap; width: 13rem } small { opacity: .75 }
svg { width: 9rem; height: .8rem; background: var(--line); margin-inline-end: .5rem } rect { fill: var(--bar) }
@media (max-width: 45rem) { body { font-size: 14px } .chart { width: auto } svg { display: block; width: 3rem } }`;

const withCode = (words: string): string => text(words).replace(/`(.+?)`/g, '<code>$1</code>');

const bar = (share: number, label = percent(share)): string =>
  `<td class="chart"><svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true"><rect width="${Math.round(share * 100)}" height="10"/></svg>${label}</td>`;

const table = (heads: string[], rows: string[]): string =>
  `<table><tr>${heads.map((head) => `<th scope="col">${head}</th>`).join('')}</tr>${rows.map((row) => `<tr>${row}</tr>`).join('\n')}</table>`;

const fieldRow = ({ title, fill, confidence, examples }: FieldReport): string =>
  `<th scope="row">${text(title)}</th>${bar(fill)}<td>${confidence === undefined ? '' : percent(confidence)}</td><td>${examples.map((one) => `<bdi>${text(one)}</bdi>`).join('<br>')}</td>`;

/** A report as one HTML file that runs no script and asks for nothing. */
export function reportHtml(report: Report, name: string): string {
  const { verdict, notices, pages, dictionary, findings, nextStep, types, fields, withheld } = report;
  const empty = fields.filter(({ fill }) => fill === 0).map(({ title }) => text(title));
  const problems = findings.map(
    ({ message, example }) =>
      `<li>${text(capital(message))}.${example ? `<br><small>For example ${text(example)}</small>` : ''}</li>`,
  );
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    `<title>${text(name)}: ${verdict}</title><style>${STYLE}</style>`,
    `<h1><bdi>${text(name)}</bdi> <span class="${verdict}">${verdict}</span></h1>`,
    `<p>${VERDICT_MEANINGS[verdict]}</p>`,
    `<p>${counted(notices, 'notice')} on ${counted(pages, 'page')}, read with ${text(dictionary.name)} v${dictionary.version} and judged without knowing the right answers.</p>`,
    problems.length > 0
      ? `<h2>What looks wrong</h2><ul>${problems.join('')}</ul><p><b>Next step.</b> ${withCode(nextStep ?? '')}</p>`
      : '<p>Nothing looks wrong.</p>',
    '<h2>Types of notice</h2>',
    table(
      ['Type', 'Notices'],
      Object.entries(types).map(
        ([type, count]) => `<th scope="row">${text(capital(type))}</th>${bar(count / notices, String(count))}`,
      ),
    ),
    '<h2>Fields</h2>',
    '<p>“Filled” is the share of the notices that have the field. “Confidence” is how likely its facts are to be read right.</p>',
    table(['Field', 'Filled', 'Confidence', 'Examples'], fields.filter(({ fill }) => fill > 0).map(fieldRow)),
    empty.length > 0 ? `<p>Never filled: ${empty.join(', ')}.</p>` : '',
    withheld.length > 0
      ? '<h2>Withheld</h2><p>These labels may hold further facts, which stay out of the records until you confirm them in <code>tendersift review</code>.</p>'
      : '',
    withheld.length > 0
      ? table(
          ['Label', 'May mean', 'Likelihood'],
          withheld.map(
            ({ label, title, score = 0 }) => `<td><bdi>${text(label)}</bdi></td><td>${text(title)}</td>${bar(score)}`,
          ),
        )
      : '',
    '',
  ].join('\n');
}
