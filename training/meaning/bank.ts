import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The texts of one language, by sense. */
export type Bank = Map<string, string[]>;

const FOLDER = 'training/bank';
const OFFICIAL = 'official';

function readBank(name: string): Bank {
  const bank: Bank = new Map();
  for (const line of readFileSync(join(FOLDER, `${name}.txt`), 'utf8').split('\n')) {
    const [, sense, texts] = /^(=?\w+): (.+)$/.exec(line) ?? [];
    if (sense && texts) bank.set(sense, [...(bank.get(sense) ?? []), ...texts.split(' | ').map((text) => text.trim())]);
  }
  return bank;
}

const names = (): string[] =>
  readdirSync(FOLDER)
    .flatMap((file) => /^(.+)\.txt$/.exec(file)?.[1] ?? [])
    .sort();

/** The label bank, by language. */
export function readBanks(keeps: (name: string) => boolean = () => true): Map<string, Bank> {
  const banks = new Map<string, Bank>();
  for (const name of names().filter((one) => one !== OFFICIAL && keeps(one))) {
    const [language = ''] = name.split('-');
    const bank = banks.get(language) ?? new Map();
    for (const [sense, texts] of readBank(name)) bank.set(sense, [...(bank.get(sense) ?? []), ...texts]);
    banks.set(language, bank);
  }
  return banks;
}

const SOURCES = {
  ted: 'ted-forms-2015/labels.json',
  'business-term': 'eforms/business-term.json',
  group: 'eforms/group.json',
  auxiliary: 'eforms/auxiliary.json',
};

/** The labels of the EU's forms, by language. The bank gives the sense of each id, and the rest mean nothing. */
export function readOfficialBanks(): Map<string, Bank> {
  const senses = new Map<string, string[]>();
  for (const [sense, ids] of names().includes(OFFICIAL) ? readBank(OFFICIAL) : [])
    for (const id of ids) senses.set(id, [...(senses.get(id) ?? []), sense]);
  const banks = new Map<string, Bank>();
  for (const [source, file] of senses.size > 0 ? Object.entries(SOURCES) : []) {
    const labels = JSON.parse(
      readFileSync(join(process.env.TENDERSIFT_REFERENCE as string, 'standards', file), 'utf8'),
    );
    for (const [id, texts] of Object.entries<Record<string, string>>(labels))
      for (const sense of senses.get(`${source}:${id}`) ?? ['none'])
        for (const [language, text] of sense === 'skip' ? [] : Object.entries(texts)) {
          const bank = banks.get(language) ?? new Map();
          banks.set(language, bank);
          if (text && text.length < 160) bank.get(sense)?.push(text) ?? bank.set(sense, [text]);
        }
  }
  return banks;
}
