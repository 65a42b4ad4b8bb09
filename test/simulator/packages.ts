import assert from 'node:assert/strict';
import { zipFile } from '../../demo/files.js';
import { seeded } from '../../demo/random.js';
import { startMessage } from '../../shared/crawling/stages/open.js';
import { memorySources } from '../support/memory.js';
import { ERROR_PAGE, noticePage, range, startPortal } from '../support/portal.js';
import { DECLARED, dictionary } from './reruns.js';
import { runCalmly, runTroubled } from './trouble.js';

const packageOf = (first, last) =>
  zipFile(Object.fromEntries(range(first, last).map((n) => [`${n}.html`, n % 100 === 7 ? ERROR_PAGE : noticePage(n)])));

/** A file's name has the step that archived it, which depends on how many steps the lanes took. */
const comparable = ({ stored, tally, ...rest }) => ({
  ...rest,
  tally: { ...tally, recent: tally.recent.map(([, pages]) => pages) },
  work: Object.keys(stored).filter((key) => key.startsWith('work/')),
  records: Object.entries(stored)
    .flatMap(([key, text]) => (key.startsWith('records/') ? text.replace(/"fetchedAt":"[^"]*"/g, '').split('\n') : []))
    .sort(),
});

/** Crawls two large packages with a small one between them, calmly and then with each seed's trouble. */
export async function simulatePackages(seeds) {
  const packages = { '/1.zip': packageOf(1, 260), '/2.zip': packageOf(261, 270), '/3.zip': packageOf(271, 480) };
  const { url } = await startPortal({ answer: ({ path }) => packages[path] });
  const crawl = { start: `${url}/{id}.zip`, ids: { from: 1, to: 3 }, packages: true, delayMs: 0 };
  const [sourcesOf, counts] = [
    async () => memorySources({ ...DECLARED, crawl }, await dictionary()),
    { discovered: 480, landed: 475, known: 0, skipped: 0, failed: 5 },
  ];
  const startOf = (id) => startMessage('crawl', 'portal', {}, id);
  const expected = await runCalmly(new Map(), await sourcesOf(), startOf);
  assert.deepEqual(expected.run.counts, counts);
  const checkEnd = (run) => run.state === 'unfinished' || assert.deepEqual(run.counts, counts);
  const all = [];
  for (const seed of seeds) {
    const { figures, outcome } = await runTroubled(
      seeded(`packages ${seed}`),
      new Map(),
      await sourcesOf(),
      startOf,
      checkEnd,
    );
    assert.deepEqual(comparable(outcome), comparable(expected));
    all.push(figures);
  }
  return all;
}
