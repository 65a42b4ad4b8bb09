import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The folder with `corpus/` (real pages and their answers) and `baselines/` (site-specific scrapers). */
export const REFERENCE = process.env.TENDERSIFT_REFERENCE;

const folders: string[] = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that is removed when the benchmark ends. */
export function workFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tendersift-bench-'));
  folders.push(folder);
  return folder;
}

/** Prints a row of a Markdown table, ready for the docs. */
export const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

export function header(...titles: string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => '---'));
}
