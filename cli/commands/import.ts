import { importFiles } from '../../shared/crawling/stages/import.js';
import type { RunEvent, Sources } from '../../shared/crawling/stages/ports.js';
import { failedNotices, unreadInputs } from '../../shared/crawling/stages/run.js';
import { FolderSources, type PageSettings } from '../../shared/engines/local/folder-sources.js';
import { verdictLines } from '../../shared/extraction/quality/verdict-lines.js';
import { ConfigError } from '../../shared/model/errors.js';
import type { EngineOptions } from '../declare/engine.js';
import { openEngine } from '../engine.js';
import { fail, progressBar, say } from '../terminal.js';
import { alarmOf, expectedPages, limitGarbage } from '../watch.js';

async function startSource(
  sources: Sources,
  name: string,
  { country, language, encoding }: PageSettings,
): Promise<void> {
  if (!(country || language || encoding)) return;
  if (!(sources instanceof FolderSources))
    throw new ConfigError("a stack takes a source's country, language and encoding from its published source.yaml");
  const file = await sources.start(name, { country, language, encoding });
  if (file) say(`Wrote ${file}`);
}

export async function run(
  name: string,
  inputs: string[],
  options: EngineOptions & PageSettings & { jobs?: number; split?: string },
): Promise<void> {
  limitGarbage();
  const engine = await openEngine(options);
  await startSource(engine.sources, name, options);
  const bar = await progressBar('import');
  const report = (event: RunEvent): void => {
    if (event.type === 'note') say(`${event.run.source}: ${event.message}`);
    if (event.type === 'progress') bar.update(event.done, expectedPages(event.run));
  };
  const { source, landed, failed, learned, run } = await importFiles(engine, name, inputs, {
    jobs: options.jobs,
    split: options.split,
    report,
    onError: (error) => fail(error.message),
    onProgress: bar.update,
  }).finally(bar.stop);
  if (learned) say(`${source}: learned dictionary v1 from a sample of the notices`);
  if (run) {
    // Each failed input has had its own line.
    const told = [failedNotices(run), unreadInputs(run)];
    for (const problem of run.problems) if (!told.includes(problem)) fail(`${source}: ${problem}`);
    if (run.state === 'unfinished') fail(`${source}: the import has not ended`);
    const doubts = run.quality && run.quality.verdict !== 'good' ? verdictLines(run.quality) : [];
    for (const line of [...alarmOf(run, options.stack), ...doubts]) say(line);
  }
  say(`${source}: ${landed} landed${failed > 0 ? `, ${failed} failed` : ''}`);
}
