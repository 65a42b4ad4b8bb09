import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pdfFile } from '../../demo/files.js';
import { jsonLines, scratchFolder, tendersift } from '../support/cli.js';
import { range } from '../support/portal.js';

test("the memory that other threads take does not count against a PDF's limit", async () => {
  const folder = scratchFolder();
  for (const number of range(1, 192)) {
    const pairs = [
      ['Reference', `T-${1000 + number}`],
      ['Contracting authority', 'Ashby Council'],
      ['Deadline for tenders', '14 April 2025'],
      ['Estimated value', `${number},800 GBP`],
    ];
    writeFileSync(join(folder, `${number}.pdf`), pdfFile([{ heading: 'Contract notice', pairs }]));
  }
  const { stdout, stderr } = await tendersift(['extract', folder, '--country', 'GB', '--jobs', '24']);
  expect(stderr).not.toContain('limit');
  expect(jsonLines(stdout)).toHaveLength(192);
});
