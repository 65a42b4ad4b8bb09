import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, scratchFolder, tendersift } from '../support/cli.js';

test('the demo mends a redesign and answers two questions, twice in a row, and leaves a store to look at', async () => {
  const cwd = scratchFolder();
  const first = await tendersift(['demo'], { cwd });
  expect(await tendersift(['demo'], { cwd })).toEqual(first);
  const { code, stdout } = first;
  const lines = stdout.split('\n').map((line) => line.trim().replace(/ +/g, ' '));
  const rowsUnder = (head) => lines.slice(lines.indexOf(head) + 1, lines.indexOf('', lines.indexOf(head)));
  expect(code).toBe(0);
  expect(stdout).toMatch(/new frequent labels: "Contract title"[\s\S]*have a title +0 +20/);
  expect(stdout).toContain('9 calls, 5 awards, 2 changes, 1 cancellation into 9 procedures');
  expect(rowsUnder('supplier awards amount currency')).toEqual([
    expect.stringMatching(/^Fernhill Supplies \S+ 2 205000 GBP$/i),
    'Thornwick Civil Engineering Ltd 1 176000 GBP',
    'Oakmere Systems plc 1 121500 GBP',
    'Larkfield Services Ltd 1 71250 GBP',
  ]);
  expect(rowsUnder('deadline title buyer')).toEqual([
    '2025-06-04T12:00:00+01:00 Replacement of water meters Carrow Water Board',
    '2025-06-05T12:00:00+01:00 School meals for three years Alderby Town Council',
  ]);
  const folder = join(cwd, '.tendersift', 'demo');
  expect(jsonLines((await tendersift(['export', 'gb-demo'], { cwd: folder })).stdout)).toHaveLength(60);
  expect(readdirSync(join(folder, 'samples', 'pt-demo'))).toEqual(['meta.json', 'pages', 'truth.json']);
});
