import { Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod';
import type { Engine } from '../../crawling/stages/jobs.js';
import { FolderSources } from '../../engines/local/folder-sources.js';
import { readJsonBody } from '../../server/body.js';
import { found } from '../../server/refusal.js';
import { htmlDocument } from '../../tuning/explain/document.js';
import { knownSource } from '../api/documents.js';
import { storedNotice } from '../api/results.js';
import type { LiveViews } from '../live-views.js';
import { captureOf, noticeView } from './notice-view.js';
import { type SourceView, sourceRows, sourceView } from './source-view.js';
import type { Rereading, Tuning } from './tuning.js';

const VIEWS = [
  '/',
  '/notices/:source/:id',
  ...['sources', 'notices', 'procedures', 'organisations'].map((list) => `/${list}/:id?`),
];
const SMALL_BODY = 10_000;

export type SourceList = Awaited<ReturnType<typeof sourceRows>>;
export type SourcePage = SourceView & { rereading: Rereading; isStack: boolean };

interface Parts {
  engine: Engine;
  views: LiveViews;
  tuning: Tuning;
  guard: MiddlewareHandler;
}

/** The pages, which hold no data and so need no token, and the calls under /ui that only they make. */
export function pageRoutes({ engine, views, tuning, guard }: Parts): Hono {
  const [page, review] = [htmlDocument('serve'), htmlDocument('review')];
  const known = (name: string): Promise<string> => knownSource(engine.sources, name);
  const reread = (name: string): Response => {
    tuning.reread(name, () => views.refresh());
    return Response.json({}, { status: 202 });
  };
  return new Hono()
    .on('GET', VIEWS, (context) => context.html(page))
    .get('/sources/:name/review/', (context) => context.html(review))
    .post('/sources/:name/review/api/:call', guard, async ({ req }) => {
      const call = await tuning.reviewOf(await known(req.param('name')));
      return call(req.param('call'), req.raw);
    })
    .use('/ui/*', guard)
    .get('/ui/store', () => {
      views.keepUp();
      return Response.json(views.state);
    })
    .get('/ui/notices/:source/:id', async ({ req }) => {
      const notice = await storedNotice(views, engine.store, req.param('id'), req.param('source'));
      return Response.json(await noticeView(engine, notice));
    })
    .post('/ui/notices/:source/:id/review', async ({ req }) => {
      const notice = await storedNotice(views, engine.store, req.param('id'), req.param('source'));
      const capture = await captureOf(engine, notice);
      const name = capture && (await tuning.pageOf(notice.item.source, capture, notice.record.source.sha256));
      return Response.json({ page: found(name, 'archived page of this notice that can be read') });
    })
    .get('/ui/sources', async () => Response.json(await sourceRows(engine, views)))
    .get('/ui/sources/:name', async ({ req }) => {
      const name = req.param('name');
      // Read first, so that a page never hears of the end before it has the new records.
      const rereading = tuning.rereading(name);
      const view = found(await sourceView(engine, views, name), `source "${name}"`);
      const isStack = !(engine.sources instanceof FolderSources);
      return Response.json({ ...view, rereading, isStack } satisfies SourcePage);
    })
    .post('/ui/sources/:name/rerun', async ({ req }) => reread(await known(req.param('name'))))
    .post('/ui/sources/:name/accept', async ({ req }) => {
      const name = await known(req.param('name'));
      await tuning.accept(name, z.object({ sha256: z.string() }).parse(await readJsonBody(req.raw, SMALL_BODY)).sha256);
      return reread(name);
    });
}
