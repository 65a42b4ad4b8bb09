import { type Command, Option } from 'commander';

export interface EngineOptions {
  dictionaries?: string;
  store?: string;
  stack?: string;
}

export const stackOption = (): Option => new Option('--stack <name>', 'the deployment on AWS to work in');

export const withDictionariesOption = (command: Command): Command =>
  command.option('--dictionaries <dir>', 'the folder of sources and their dictionaries (default: dictionaries)');

const withStoreOptions = (command: Command): Command =>
  withDictionariesOption(command).option(
    '--store <dir>',
    'the folder or s3://BUCKET/FOLDER of the archive, records and runs (default: .tendersift)',
  );

/** The options of every command that opens an engine. */
export const withEngineOptions = (command: Command): Command =>
  withStoreOptions(command).addOption(stackOption().conflicts(['store', 'dictionaries']));
