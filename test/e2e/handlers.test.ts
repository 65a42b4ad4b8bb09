import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReceiveMessageCommand } from '@aws-sdk/client-sqs';
import { expect, test } from 'vitest';
import { zipFile } from '../../demo/files.js';
import { crawl, rerun, status } from '../../shared/crawling/stages/jobs.js';
import { startMessage } from '../../shared/crawling/stages/open.js';
import { rerunStage } from '../../shared/crawling/stages/rerun.js';
import { FUNCTIONS } from '../../shared/engines/aws/names.js';
import { all, deploy, timeless } from '../aws/support.js';
import { s3Notification, sqsEvent } from '../support/lambda.js';
import { BUCKET } from '../support/local-stack.js';
import { ERROR_PAGE, noticePage, range, startPortal } from '../support/portal.js';

test('a portal gives the same records and counts on both engines, and a poison page fails alone', async () => {
  const answer = ({ notice }) => ({ 7: ERROR_PAGE, 8: Buffer.alloc(100), 9: '<div>'.repeat(50_000) })[notice];
  const { stack, site, crawl, records, errors, metric } = await deploy(await startPortal({ count: 130, answer }));
  stack.consume();
  const [there, here] = [await crawl(), await site.crawl()];
  expect(there).toMatchObject({ state: 'incomplete', counts: { landed: 127, failed: 3 } });
  expect([there.counts, there.dictionary]).toEqual([here.counts, here.dictionary]);
  expect(timeless(await records())).toEqual(timeless(await site.records()));
  await stack.idle();
  expect(errors()).toEqual([]);
  expect(['Discovered', 'Landed', 'Failed', 'Incomplete'].map(metric)).toEqual([130, 127, 3, 0]);
  expect(await all(stack.store.list('work/'))).toEqual([]);
  // The next crawl takes up the failures, and asks for nothing else.
  expect((await crawl()).counts).toMatchObject({ known: 127, failed: 3 });
});

test('with 8 consumers and 4 sources, no two requests to a host are closer than its delay', async () => {
  const delayMs = 40;
  const portals = [await startPortal({ count: 20 }), await startPortal({ count: 20 })];
  const { stack, site, engine, publish } = await deploy(portals[0], { delayMs });
  for (const [name, portal] of Object.entries({ second: portals[0], third: portals[0], other: portals[1] })) {
    site.declare(name, portal, { delayMs });
    await publish(name);
  }
  stack.consume(['discover', 'learn', 'extract']);
  for (const _ of range(1, 8)) stack.consume(['fetch'], { leftMs: 2000 });
  // Each message comes twice, and every third acknowledgement is lost.
  let deliveries = 0;
  const repeated = new Set();
  stack.hooks.delivered = async (name, { Body, Attributes }) => {
    if (name !== 'fetch' || repeated.has(Body)) return;
    repeated.add(Body);
    await stack.queue.sendText(name, Body, Attributes.MessageGroupId);
    if (++deliveries % 3 === 0) return 'lose';
  };
  const runs = await crawl(engine, 'GB');
  expect(runs.map(({ counts }) => counts.landed)).toEqual([20, 20, 20, 20]);
  expect(stack.instances.fetch.filter(({ usage }) => usage.length > 0).length).toBeGreaterThan(3);
  for (const { visits } of portals) {
    const gaps = visits.slice(1).map(({ at }, index) => at - visits[index].at);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(delayMs);
  }
});

test('repeated, late and reordered deliveries and lost acknowledgements change nothing', async () => {
  const portal = await startPortal({ count: 120 });
  const { stack, engine, crawl, records, errors } = await deploy(portal);
  const earlier = new Map();
  const replay = async (messages) => {
    for (const [body, [name, group]] of messages.toReversed()) await stack.queue.sendText(name, body, group);
  };
  stack.hooks.delivered = async (name, { Body, Attributes }) => {
    if (earlier.has(Body) || earlier.size >= 30) return;
    earlier.set(Body, [name, Attributes.MessageGroupId]);
    await replay([...earlier].slice(-3));
    return 'lose';
  };
  stack.consume();
  expect(await crawl()).toMatchObject({ state: 'complete', counts: { discovered: 120, landed: 120 } });
  await stack.idle();
  const keys = await all(stack.store.list(''));
  await replay([...earlier]);
  await stack.idle();
  expect(await all(stack.store.list(''))).toEqual(keys);
  expect(await records()).toHaveLength(120);
  expect(portal.visits.filter(({ notice }) => notice)).toHaveLength(120);
  expect(await status(engine)).toHaveLength(1);
  expect(errors()).toEqual([]);
});

test('functions that are killed between their writes, or before they send, lose and double nothing', async () => {
  const { stack, site, crawl, records } = await deploy(await startPortal({ count: 160 }));
  const deaths = new Set([
    'discover put runs',
    'discover SendMessage fetch',
    'fetch put work',
    'fetch SendMessage learn',
    'learn put work',
    'extract put state',
    'extract SendMessage fetch',
    'extract put runs',
    'extract delete work',
  ]);
  stack.hooks.request = ({ caller, action, key, queue }) => {
    if (!deaths.delete(`${caller} ${action} ${queue ?? key?.split('/')[0]}`)) return;
    stack.instances[caller][0].kill();
    return 'refuse';
  };
  stack.consume();
  expect(await crawl()).toMatchObject({ state: 'complete', counts: { discovered: 160, landed: 160 } });
  await stack.idle();
  expect([...deaths]).toEqual([]);
  await site.crawl();
  expect(timeless(await records())).toEqual(timeless(await site.records()));
  for (const name of FUNCTIONS) expect(await stack.deadLetters(name)).toBe(0);
  expect(await all(stack.store.list('work/'))).toEqual([]);
});

test('a page that kills its function fails alone', async () => {
  const { stack, engine, crawl } = await deploy(await startPortal(), { retries: 0 });
  // The first attempt dies unseen. The second notes each page before it reads it, and dies at the seventh.
  const deaths = [({ key }) => key?.startsWith('archive/'), (_, body) => /notice\/7"/.test(body)];
  stack.hooks.request = (call, body) => {
    if (call.caller !== 'extract' || !deaths[0]?.(call, body)) return;
    deaths.shift();
    stack.instances.extract[0].kill();
  };
  stack.consume();
  expect((await crawl()).counts).toMatchObject({ landed: 9, failed: 1 });
  expect((await status(engine))[0].failures).toMatchObject([{ url: expect.stringMatching(/notice\/7$/) }]);
});

test('a crawl and a rerun that outlast an invocation go on in the next', async () => {
  const { stack, engine, crawl } = await deploy(await startPortal({ count: 30 }), { delayMs: 20 });
  stack.consume(['discover', 'learn', 'extract']);
  stack.consume(['fetch'], { leftMs: 1000 });
  stack.consume(['rerun'], { leftMs: 0 });
  expect((await crawl()).counts.landed).toBe(30);
  const batches = await all(stack.store.list('archive/'));
  expect(batches.length).toBeGreaterThan(2);
  expect(await rerun(engine, 'portal')).toMatchObject([{ state: 'complete', counts: { landed: 30 } }]);
  expect(stack.instances.rerun[0].usage.length).toBeGreaterThan(batches.length);
});

test('an import and a rerun spread over the functions, and survive repeats and kills', async () => {
  const { stack, site, engine, command, records } = await deploy(await startPortal());
  const pages = range(1, 210).map((number) => [`${number}.html`, number === 207 ? ERROR_PAGE : noticePage(number)]);
  writeFileSync(join(site.folder, 'pages.zip'), zipFile(Object.fromEntries(pages)));
  const groups = new Set();
  stack.hooks.delivered = async (name, { Body, Attributes: { MessageGroupId } }) => {
    if (groups.has(MessageGroupId)) return;
    groups.add(MessageGroupId);
    await stack.queue.sendText(name, Body, MessageGroupId);
    return 'lose';
  };
  const deaths = new Set(['put records', 'put failures', 'delete work']);
  stack.hooks.request = ({ caller, action, key }) => {
    if (caller !== 'rerun' || !deaths.delete(`${action} ${key?.split('/')[0]}`)) return;
    for (const instance of stack.instances.rerun) instance.kill();
    return 'refuse';
  };
  stack.consume(['rerun', 'rerun', 'learn']);
  expect(await command('import', 'portal', 'pages.zip')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(
      /^tendersift: pages\.zip!\/207\.html: .*\n.*learned.*\nportal: 209 landed, 1 failed\n$/,
    ),
  });
  await stack.idle();
  // The source's own group, and two lanes.
  expect([groups.size, [...deaths]]).toEqual([3, []]);
  const imported = await records();
  expect(imported).toHaveLength(209);
  expect(await rerun(engine, 'portal')).toMatchObject([{ state: 'complete', counts: { landed: 209, skipped: 1 } }]);
  await stack.idle();
  expect(await records()).toEqual(imported);
  expect([await all(stack.store.list('work/')), await stack.deadLetters('rerun')]).toEqual([[], 0]);
});

test('a rerun whose message was lost waits, and the same command takes it up', async () => {
  const { stack, engine, crawl } = await deploy(await startPortal());
  stack.consume(['discover', 'fetch', 'learn', 'extract']);
  await crawl();
  const start = startMessage('rerun', 'portal');
  await rerunStage(start, { ...engine, queue: { async send() {} }, report() {} }, { budgetMs: 0, attempt: 1 });
  stack.consume(['rerun']);
  expect(await rerun(engine, 'portal')).toMatchObject([{ id: start.run, state: 'complete', counts: { landed: 10 } }]);
});

test('of a batch, only the messages that failed are reported', async () => {
  const { stack } = await deploy(await startPortal());
  const bodies = ['{', JSON.stringify(startMessage('crawl', 'portal')), JSON.stringify(startMessage('crawl', 'none'))];
  const messages = [];
  for (const [group, body] of bodies.entries()) {
    await stack.queue.sendText('discover', body, `g${group}`);
    const receive = { QueueUrl: stack.queues.discover.url, MessageSystemAttributeNames: ['All'] };
    messages.push(...(await stack.sqs.send(new ReceiveMessageCommand(receive))).Messages);
  }
  expect(await stack.instance('discover').invoke(sqsEvent(...messages))).toEqual({
    batchItemFailures: [messages[0], messages[2]].map(({ MessageId }) => ({ itemIdentifier: MessageId })),
  });
  expect(await all(stack.store.list('runs/portal/'))).toHaveLength(1);
});

test("a schedule's message that comes twice starts one crawl, and an incomplete one is counted", async () => {
  const answer = ({ page }) => (page === 2 ? { status: 500 } : undefined);
  const { stack, engine, metric } = await deploy(await startPortal({ count: 30, answer }));
  stack.consume();
  for (const _ of [1, 2]) {
    await stack.queue.sendText('discover', '{"source":"portal","scheduledAt":"2026-03-01T05:00:00Z"}', 'portal');
    await stack.idle();
  }
  expect(await status(engine)).toMatchObject([{ state: 'incomplete', counts: { landed: 20 } }]);
  expect(metric('Incomplete')).toBe(1);
});

test('a file in the inbox becomes a record once, and one that is no notice is refused without a retry', async () => {
  const { stack, site, publish, records, metric, errors } = await deploy(await startPortal({ count: 20 }));
  await site.crawl();
  await publish();
  stack.consume(['inbox']);
  const notify = (key, size) => stack.queue.sendText('inbox', s3Notification(key, size, '2026-03-01T05:00:00.000Z'));
  const files = { 'Oznámení 1+1.HTML': noticePage(99), 'error.html': ERROR_PAGE, '.DS_Store': 'x' };
  for (const [name, text] of Object.entries(files)) {
    await stack.store.put(`inbox/portal/${name}`, Buffer.from(text));
    await notify(`inbox/portal/${name}`, text.length);
  }
  await notify('inbox/portal/Oznámení 1+1.HTML', 1000);
  await notify('inbox/portal/huge.html', 5e9);
  await notify('inbox/portal/folder/', 0);
  await stack.queue.sendText('inbox', '{"Service":"Amazon S3","Event":"s3:TestEvent"}');
  await stack.idle();
  expect(await records()).toMatchObject([
    { source: { uri: `s3://${BUCKET}/inbox/portal/Oznámení 1+1.HTML` }, notice: { reference: '2025/00099' } },
  ]);
  expect(await all(stack.store.list('records/'))).toHaveLength(1);
  expect(stack.logs).toContainEqual(expect.objectContaining({ message: 'past the limit of 20 MB for one file' }));
  expect([metric('Refused'), errors()]).toEqual([2, []]);

  // These wait for their owner.
  for (const key of ['inbox/unknown/a.html', 'inbox/a.html']) await notify(key, 1);
  await stack.idle();
  expect(await stack.deadLetters('inbox')).toBe(2);
  expect(errors()).toContain(
    'the stack tenders has no source "unknown"; use: tendersift publish unknown --stack tenders',
  );
});
