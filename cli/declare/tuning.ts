import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Similarity } from '../../shared/tuning/evaluate/score.js';
import { examples, lazily, wholeNumber } from './common.js';
import { stackOption, withDictionariesOption, withEngineOptions } from './engine.js';
import { withDictionaryOptions, withNoticeOptions, withPageOptions } from './reading.js';

function share(text: string): number {
  const number = Number(text.replace(',', '.'));
  if (!text.trim() || !(number >= 0 && number <= 1)) throw new InvalidArgumentError('Expected a number from 0 to 1.');
  return number;
}

function similarity(text: string): Similarity {
  const [label = '', value = label] = text.split('/');
  return { label: share(label), value: share(value) };
}

function sourceName(text: string): string {
  if (/^[a-z\d][\w-]*$/i.test(text)) return text;
  throw new InvalidArgumentError('Expected letters, digits and hyphens, such as pt-base.');
}

const repeated =
  <Value>(parse: (text: string) => Value) =>
  (text: string, earlier: Value[] = []): Value[] => [...earlier, parse(text)];

function declareReport(program: Command): void {
  const command = program
    .command('report')
    .summary('judge how well a source or a folder is read, with no answers')
    .description(
      'Judge how well a source or a folder is read, with no answers: a verdict, how often each field is filled, what ' +
        'looks wrong, and the next step. With no dictionary, one is learned from the pages first.',
    )
    .argument('<DIR|NAME>', 'a folder of pages, or a source, which means its archive')
    .option('--json', 'print one object')
    .addOption(new Option('--out <FILE.html>', 'write a page with charts').conflicts('json'))
    .option('--store <dir>', 'the folder or s3://BUCKET/FOLDER of the archive (default: .tendersift)')
    .addOption(stackOption().conflicts(['store', 'dictionaries']));
  withPageOptions(withDictionaryOptions(command))
    .addHelpText('after', examples('report pages/ --country SK --language sk', 'report my-portal --out report.html'))
    .action(lazily(() => import('../commands/report.js')));
}

function declareExplain(program: Command): void {
  const command = program
    .command('explain')
    .summary('show how one page is read, and why')
    .description(
      'Show how one page is read, and why: in the terminal, or with --out as one HTML file that needs no network. ' +
        'With no dictionary, one is learned from the page alone.',
    )
    .argument('<PAGE>', 'a file (HTML, text, PDF or DOCX) or a URL')
    .option('--out <FILE.html>', 'write a page to open in a browser')
    .addOption(new Option('--only <WORDS>', 'print only the facts and texts with these words').conflicts('out'))
    .addOption(
      new Option('--learn-from <DIR>', 'learn from this folder, as `extract DIR` does').conflicts([
        'source',
        'dictionary',
      ]),
    );
  withNoticeOptions(withPageOptions(withDictionaryOptions(command)))
    .addHelpText(
      'after',
      examples(
        'explain notice.html --source sk-uvo --out why.html',
        'explain pages/17.html --learn-from pages/ --country PT --only deadline',
        "explain 'bulletin.html#3' --split auto",
      ),
    )
    .action(lazily(() => import('../commands/explain.js')));
}

function declareEvaluate(program: Command): void {
  const command = program
    .command('evaluate')
    .summary('measure precision, recall and F1')
    .description(
      "Score pairs and facts against a set's truth.json, and measure coverage, which needs no truth. " +
        'With no dictionary, one is learned from the pages first.',
    )
    .argument('<SET_DIR>', 'a folder of pages, or one with pages/, truth.json and meta.json')
    .option('--source <NAME[@vN]>', "a source's dictionary; repeat it to compare", repeated(String))
    .option('--dictionary <FILE>', 'a dictionary file; repeat it to compare', repeated(String))
    .option('--untuned', 'also compare with a dictionary learned from these pages')
    .option(
      '--similarity <LABEL/VALUE>',
      'how close to the truth a pair must be; repeat it to compare (default: 0.9/0.95)',
      repeated(similarity),
    )
    .option('--misses', 'list each missed and each extra pair and fact')
    .option('--all', 'list every key, and every value that was not understood')
    .option('--min-f1 <N>', 'exit with 1 if pairs or facts score less', share)
    .option('--json', 'one JSON line for each dictionary and similarity');
  withPageOptions(withDictionariesOption(command))
    .addHelpText(
      'after',
      examples(
        'evaluate pages/ --country SK',
        'evaluate truth/sk-uvo --source sk-uvo@v1 --source sk-uvo@v2',
        'evaluate truth/sk-uvo --source sk-uvo --similarity 1 --similarity 0.8/0.8',
      ),
    )
    .action(lazily(() => import('../commands/evaluate.js')));
}

function declareReview(program: Command): void {
  const command = program
    .command('review')
    .summary('tune a dictionary in the browser')
    .description(
      'Tune a dictionary in the browser: judge labels, give them meanings, make rules, see the effect on a sample, ' +
        'and save the next version. For a folder with no dictionary, one is learned first.',
    )
    .argument('<NAME|DIR>', 'a source, for its archived pages, or a folder of pages')
    .addOption(new Option('--source <NAME[@vN]>', "for a folder: a source's dictionary").conflicts('dictionary'))
    .option('--dictionary <FILE>', 'a dictionary file; its next version is saved beside it')
    .addOption(
      new Option('--name <NAME>', "the name to save a learned dictionary under (default: the folder's)")
        .argParser(sourceName)
        .conflicts(['source', 'dictionary']),
    )
    .option('--truth <DIR>', 'for a source: where confirmed pages go (default: truth/NAME)')
    .option('--sample <N>', 'how many pages to look at (default: 50)', wholeNumber)
    .option('--port <N>', "the port on 127.0.0.1 (default: the last review's, or any free one)", wholeNumber)
    .option('--no-open', 'only print the address');
  withPageOptions(withEngineOptions(command))
    .addHelpText('after', examples('review sk-uvo', 'review pages/ --country PT', 'review pages/ --source pt-base'))
    .action(lazily(() => import('../commands/review.js')));
}

function declareDiff(program: Command): void {
  const command = program
    .command('diff')
    .summary('compare two dictionaries, and the records that they give')
    .description(
      "Show the keys, fields and rules that differ between two dictionaries, and the records that this changes in the source's archive or in --pages.",
    )
    .argument('<OLD>', "NAME@vN or a file; NAME alone compares the source's last two versions")
    .argument('[NEW]', 'NAME@vN or a file (default: the latest version)')
    .option('--pages <INPUT...>', 'files, folders or URLs to read in place of the archive')
    .option('--sample <N>', 'read only this many pages, spread evenly', wholeNumber)
    .option('--all', 'list every changed page, not only the first 10')
    .option('--json', 'print it all as JSON');
  withPageOptions(withEngineOptions(command))
    .addHelpText(
      'after',
      examples('diff sk-uvo', 'diff sk-uvo@v1 sk-uvo@v3 --sample 500', 'diff old.yaml new.yaml --pages pages/'),
    )
    .action(lazily(() => import('../commands/diff.js')));
}

function declareCheck(program: Command): void {
  const command = program
    .command('check')
    .summary('lint dictionaries and sources')
    .description('Lint dictionaries and source.yaml files. It exits with 1 if any has an error, so it can run in CI.')
    .argument('[NAME|PATH...]', 'sources, files or folders (default: all in the dictionaries folder)')
    .option('--strict', 'fail on warnings too');
  withDictionariesOption(command)
    .addHelpText('after', examples('check', 'check sk-uvo my-portal.yaml --strict'))
    .action(lazily(() => import('../commands/check.js')));
}

export function declareTuning(program: Command): void {
  declareReport(program);
  declareExplain(program);
  declareReview(program);
  declareEvaluate(program);
  declareDiff(program);
  declareCheck(program);
}
