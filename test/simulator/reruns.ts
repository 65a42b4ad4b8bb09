import assert from 'node:assert/strict';
import { seeded } from '../../demo/random.js';
import { NO_RULES } from '../../shared/crawling/lists/address.js';
import { archiveBatch } from '../../shared/crawling/stages/archive.js';
import { learnFirst } from '../../shared/crawling/stages/ingest.js';
import { NoticeIndex } from '../../shared/crawling/stages/known.js';
import { shortHash } from '../../shared/crawling/stages/layout.js';
import { startMessage } from '../../shared/crawling/stages/open.js';
import { sha256 } from '../../shared/model/text.js';
import { memorySources, memoryStore } from '../support/memory.js';
import { ERROR_PAGE, noticePage, range } from '../support/portal.js';
import { runCalmly, runTroubled } from './trouble.js';

export const DECLARED = { country: 'GB', language: 'en' };
const captureOf = (number, html) => ({
  uri: `http://portal.example/notice/${number}`,
  bytes: Buffer.from(html),
  fetchedAt: '2025-06-01T10:00:00.000Z',
});

let learned: Promise<unknown> | undefined;
export function dictionary() {
  const sample = range(1, 30).map((number) => captureOf(number, noticePage(number)));
  learned ??= learnFirst(memorySources(DECLARED), 'portal', DECLARED, sample);
  return learned;
}

/** An archive with error pages, a redesign and a damaged file, and the counts that reading it must give. */
async function inventArchive(random, isImport) {
  const store = memoryStore();
  const counts = { discovered: 0, landed: 0, known: 0, skipped: 0, failed: 0 };
  const files = random.pick([1, 3, 9, 9, 16, 48]);
  const [redesignedFrom, damaged] = [random.pick([0, 2, 99, 99]), random.pick([1, 99, 99])];
  const known = [];
  let number = 0;
  for (const file of range(0, files - 1)) {
    const size = files > 20 ? 1 : random.chance(0.04) ? 31 : random.between(1, 4);
    const pages = range(1, size).map(() => ({ number: ++number, broken: random.chance(0.08) }));
    const captures = pages.map(({ number, broken }) =>
      captureOf(number, broken ? ERROR_PAGE : noticePage(number, { redesigned: file >= redesignedFrom })),
    );
    const occasion = `a-${String(file).padStart(3, '0')}`;
    const key = await archiveBatch(store, { source: 'portal', day: '2025-06-01', occasion }, captures);
    if (file === damaged) await store.put(key, Buffer.from('cut'));
    for (const [at, { number, broken }] of pages.entries()) {
      const onceLanded = !broken || number % 2 === 0;
      const { uri, bytes } = captures[at];
      if (onceLanded) known.push([uri, { bytes: shortHash(sha256(bytes)), batch: key.split('/').slice(2).join('/') }]);
      if (file === damaged) continue;
      counts.discovered++;
      counts[!broken ? 'landed' : onceLanded || isImport ? 'failed' : 'skipped']++;
    }
  }
  await NoticeIndex.create(store, 'portal', NO_RULES, known);
  return { objects: store.objects, counts };
}

/** Reruns or imports one seed's archive calmly and with trouble. Throws unless both leave exactly the same. */
export async function simulateRerun(seed) {
  const random = seeded(`rerun ${seed}`);
  const request = random.chance(0.3) ? { imported: { prefix: 'crawled_on=2025-06-01/a-', unread: 0 } } : {};
  const archive = await inventArchive(random, Boolean(request.imported));
  const startOf = (id) => startMessage('rerun', 'portal', request, id);
  const [calm, objects] = [new Map(archive.objects), new Map(archive.objects)];
  const expected = await runCalmly(calm, memorySources(DECLARED, await dictionary()), startOf);
  assert.deepEqual(expected.run.counts, archive.counts);

  function checkEnd({ state, counts }) {
    if (state === 'unfinished') return;
    const records = (all) => [...all.keys()].filter((key) => key.startsWith('records/')).length;
    assert.deepEqual([counts, records(objects)], [archive.counts, records(calm)], 'the run ended too early');
  }
  const { figures, outcome } = await runTroubled(
    random,
    objects,
    memorySources(DECLARED, await dictionary()),
    startOf,
    checkEnd,
  );
  assert.deepEqual(outcome, expected);
  return { ...figures, drifted: Number(Boolean(expected.run.drift)) };
}
