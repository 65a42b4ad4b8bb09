import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples, lazily } from './common.js';
import { withEngineOptions } from './engine.js';
import { splitOption, withPageOptions } from './reading.js';

const NAME = 'a source, or a country code for all its sources';

function count(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError('Expected a whole number above 0.');
  return Number(typed);
}

const jobsOption = (): Option =>
  new Option('--jobs <count>', 'how many threads to use (default: all cores, for a large job)')
    .argParser(count)
    .conflicts('stack');

export function declareCrawling(program: Command): void {
  withEngineOptions(program.command('crawl'))
    .description("fetch a source's new notices, archive them and land their records")
    .argument('<name>', NAME)
    .option(
      '--from <date>',
      'the first day to search, or 7d for a week ago (default: where the last crawl ended, or 30 days back)',
    )
    .option('--until <date>', 'the last day to search, included (default: today)')
    .option('--sample <count>', 'try the source on this many notices', count)
    .option('--recheck', 'fetch known notices again, and keep those that changed as new revisions')
    .addHelpText(
      'after',
      examples('crawl my-portal --sample 10', 'crawl my-portal --from 2025-01-01 --until 2025-01-31', 'crawl SK'),
    )
    .action(lazily(() => import('../commands/crawl.js')));

  withPageOptions(withEngineOptions(program.command('import')))
    .description("put files and packages into a source's archive, and land their records")
    .argument('<name>', 'the source; with --country, a new one is started')
    .argument('<inputs...>', 'pages, XML, JSON, CSV, ZIP or tar.gz files of any size, or folders')
    .addOption(splitOption())
    .addOption(jobsOption())
    .addHelpText('after', examples('import eu-ted 2025-01.tar.gz', 'import my-portal saved-pages/ --country SK'))
    .action(lazily(() => import('../commands/import.js')));

  withEngineOptions(program.command('rerun'))
    .description('extract the archive again, with no request to the portal')
    .argument('<name>', `${NAME}; NAME@v2 picks a dictionary version`)
    .option('--from <date>', 'only notices published on this day or later')
    .option('--until <date>', 'only notices published on this day or earlier')
    .option('--by-crawl-date', 'the dates mean the day of the crawl, so that only those days are read')
    .addOption(jobsOption())
    .addHelpText('after', examples('rerun SK', 'rerun sk-uvo@v2 --from 2025-01-01'))
    .action(lazily(() => import('../commands/rerun.js')));

  withEngineOptions(program.command('status'))
    .description('show runs, their counts and their failures')
    .argument('[name]', `${NAME} (default: all)`)
    .option('--last <count>', 'how many runs of each source', count, 10)
    .option('--json', 'as JSON, with every failure')
    .addHelpText('after', examples('status', 'status my-portal --last 1 --json'))
    .action(lazily(() => import('../commands/status.js')));
}
