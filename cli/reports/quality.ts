import { printable } from '../../shared/model/text.js';
import { counted, percent } from '../../shared/model/wording.js';
import type { Report } from '../../shared/tuning/report/report.js';
import { table } from './table.js';

export function qualityReport(name: string, report: Report): string[] {
  const { verdict, notices, pages, dictionary, types, fields, findings, nextStep, withheld } = report;
  const kinds = Object.entries(types).map(([type, count]) => `${type} ${count}`);
  const filled = fields.filter(({ fill }) => fill > 0);
  const lines = [
    `${name}: ${verdict}`,
    `${counted(notices, 'notice')} on ${counted(pages, 'page')}${kinds.length > 0 ? ` (${kinds.join(', ')})` : ''}, read with ${dictionary.name} v${dictionary.version}`,
    '',
    ...table(
      [
        ['Field', 'Filled', 'Confidence', 'Examples'],
        ...filled.map(({ title, fill, confidence, examples }) => [
          title,
          percent(fill),
          percent(confidence ?? 0),
          examples.slice(0, 2).join(' | '),
        ]),
      ],
      4,
    ),
    ...(findings.length > 0 ? ['', 'What looks wrong:'] : []),
    ...findings.map(({ message, example }) => `  ${message}${example ? `, such as ${example}` : ''}`),
    ...(withheld.length > 0
      ? ['', `${counted(withheld.length, 'doubtful meaning')} withheld, for \`tendersift review\` to confirm.`]
      : []),
    ...(nextStep ? ['', `Next step: ${nextStep}`] : []),
  ];
  return lines.map((line) => `${printable(line)}\n`);
}
