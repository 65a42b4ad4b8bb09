import { type Command, InvalidArgumentError, Option } from 'commander';
import { isEncoding } from '../../shared/model/text.js';

function matching(pattern: RegExp, expected: string, normalise: (text: string) => string): (text: string) => string {
  return (text) => {
    if (!pattern.test(text)) throw new InvalidArgumentError(`Expected ${expected}.`);
    return normalise(text);
  };
}

function encodingName(label: string): string {
  if (!isEncoding(label)) throw new InvalidArgumentError('Expected an encoding, such as windows-1252.');
  return label;
}

/** --country, --language and --encoding. */
export const withPageOptions = (command: Command): Command =>
  command
    .option(
      '--country <CC>',
      'country of the portal, for its time zone and currency',
      matching(/^[a-z]{2}$/i, 'a two-letter code, such as SK', (code) => code.toUpperCase()),
    )
    .option(
      '--language <LL>',
      'language of the labels',
      matching(/^[a-z]{2,3}(?:[-_]\w+)?$/i, 'a language code, such as sk', (code) =>
        code.toLowerCase().replace(/[-_].*/, ''),
      ),
    )
    .option('--encoding <NAME>', 'charset of pages that declare none, or a wrong one', encodingName);

/** --split and --follow. */
export const withNoticeOptions = (command: Command): Command =>
  command.addOption(splitOption()).addOption(followOption().conflicts('split'));

export const splitOption = (): Option =>
  new Option(
    '--split <SELECTOR>',
    'each page holds several notices: the CSS selector of their rows or headings, or auto',
  );

const followOption = (): Option =>
  new Option('--follow <SELECTOR>', "for a URL: the links to the notice's further pages (default: the source's own)");

/** --source or --dictionary, and --dictionaries. */
export const withDictionaryOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--source <NAME[@vN]>', "a source's dictionary; see `tendersift sources`").conflicts('dictionary'),
    )
    .option('--dictionary <FILE>', 'a dictionary file')
    .option('--dictionaries <DIR>', 'folder of your own sources (default: ./dictionaries)');
