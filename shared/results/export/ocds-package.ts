import { createHash } from 'node:crypto';
import { parseDay } from '../../model/day.js';
import { ConfigError, InputError } from '../../model/errors.js';
import type { Linked } from './linked.js';
import { compileReleases } from './ocds-merge.js';
import { releasesOf } from './ocds-release.js';
import type { AnyOutputOptions } from './options.js';
import { strictUri } from './uri.js';

const EXTENSIONS = ['lots', 'bid'].map(
  (name) =>
    `https://raw.githubusercontent.com/open-contracting-extensions/ocds_${name}_extension/v1.1.5/extension.json`,
);
const UNREGISTERED_PREFIX = 'ocds-000000';

function checked({ ocidPrefix = UNREGISTERED_PREFIX, packageUri, packageDate }: AnyOutputOptions): {
  ocidPrefix: string;
  uri?: string;
  day?: string;
} {
  const prefix = ocidPrefix.trim().replace(/-$/, '');
  if (!/^ocds-[a-z0-9]{6}(?:-[\w-]+)?$/.test(prefix))
    throw new ConfigError(
      `--ocid-prefix: "${ocidPrefix}" is not "ocds-" and six small letters or digits, such as ocds-a1b2c3`,
    );
  const uri = packageUri && strictUri(packageUri);
  if (packageUri && !uri) throw new ConfigError(`the package URI "${packageUri}" is not an absolute URI`);
  return { ocidPrefix: prefix, uri, day: packageDate && parseDay(packageDate, '--package-date') };
}

/**
 * An OCDS 1.1 release package, or by procedure a record package, with one release or record a line. What depends on
 * them is written after them. The options are checked before `link` reads any record.
 */
export async function* formatOcds(link: () => Promise<Linked>, options: AnyOutputOptions): AsyncIterable<string> {
  const { ocidPrefix, uri, day } = checked(options);
  const undated = `${day || new Date().toISOString().slice(0, 10)}T00:00:00Z`;
  const head = { version: '1.1', extensions: EXTENSIONS, publisher: { name: options.publisher || 'tendersift' } };
  const list = options.by === 'procedure' ? 'records' : 'releases';
  const { procedures, directory, passes } = await link();

  const content = createHash('sha256');
  let latest: string | undefined;
  for (const procedure of procedures) {
    const all = releasesOf(procedure, { ocidPrefix, undated, directory });
    const releases = all.flatMap(({ entry, release }) => (list === 'records' || passes(entry) ? release : []));
    if (releases.length === 0) continue;
    const items =
      list === 'records'
        ? [{ ocid: releases[0]?.ocid, releases, compiledRelease: compileReleases(releases) }]
        : releases;
    yield `${latest ? ',' : `${JSON.stringify(head).slice(0, -1)},"${list}":[`}\n${items.map((item) => JSON.stringify(item)).join(',\n')}`;
    for (const { id, date } of releases) {
      content.update(id);
      if (!latest || Date.parse(date) > Date.parse(latest)) latest = date;
    }
  }
  if (!latest) throw new InputError('OCDS package', 'not written, because it needs at least one notice');

  const tail = { uri: uri || `urn:sha256:${content.digest('hex')}`, publishedDate: day ? undated : latest };
  yield `\n],${JSON.stringify(tail).slice(1)}\n`;
}
