import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { zipFile } from '../../demo/files.js';
import { findDeployment } from '../../shared/engines/aws/deployment.js';
import { FOLDERS } from '../../shared/engines/aws/names.js';
import { all, timeless } from '../aws/support.js';
import { jsonLines } from '../support/cli.js';
import { Instance, poll, s3Notification } from '../support/lambda.js';
import { buildPdf, drawLines } from '../support/pdf.js';
import { ERROR_PAGE, noticePage, range, startPortal, workspace } from '../support/portal.js';
import { ACCOUNT, assume, deployTemplate, startMoto, tagIn } from './moto.js';

const NODE_24 = resolve('.cache/tools/node24/bin/node');
const STACK = 'tenders';
const PORTAL_KEY = 'a-key-for-the-portal';

/** Outside the checkout, so that a function finds nothing that is not in its asset. */
const folder = mkdtempSync(join(tmpdir(), 'tendersift-'));
const moto = await startMoto();
const [functions, logs, schedules] = [{}, [], []];

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

/** Runs a user's own CDK app over the package as it is installed: its files and its dependencies, and no esbuild. */
function synthesize(secret) {
  const installed = join(folder, 'node_modules/tendersift');
  for (const part of ['package.json', 'dist']) cpSync(part, join(installed, part), { recursive: true });
  for (const name of ['aws-cdk-lib', 'constructs', 'unpdf'])
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  write('dictionaries/portal/source.yaml', 'schedule: rate(1 day)\ncrawl: { start: "https://portal.example/" }');
  write(
    'app.cjs',
    `const { App, Stack } = require('aws-cdk-lib');
     const { Tendersift } = require('tendersift/cdk');
     const app = new App({ outdir: 'cdk.out' });
     new Tendersift(new Stack(app, '${STACK}'), 'Pipeline', { enable: ['portal'], documentsApi: true, secret: '${secret}' });
     app.synth();`,
  );
  execFileSync(process.execPath, ['app.cjs'], { cwd: folder, stdio: 'pipe' });
  rmSync(join(folder, 'node_modules'), { recursive: true });
  return JSON.parse(readFileSync(join(folder, `cdk.out/${STACK}.template.json`), 'utf8'));
}

/** The person at the command line. */
async function assumeOwner() {
  const allow = (statement) =>
    JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', ...statement }] });
  const AssumeRolePolicyDocument = allow({ Action: 'sts:AssumeRole', Principal: { AWS: '*' } });
  await moto.query('iam', { Action: 'CreateRole', RoleName: 'owner', AssumeRolePolicyDocument });
  const PolicyDocument = allow({ Action: ['s3:*', 'sqs:*'], Resource: '*' });
  await moto.query('iam', { Action: 'PutRolePolicy', RoleName: 'owner', PolicyName: 'owner', PolicyDocument });
  Object.assign(process.env, await assume(moto, `arn:aws:iam::${ACCOUNT}:role/owner`));
}

const clientAs = (env) =>
  new SQSClient({
    endpoint: moto.endpoint,
    useQueueUrlAsEndpoint: false,
    credentials: {
      accessKeyId: env.AWS_ACCESS_KEY_ID,
      secretAccessKey: env.AWS_SECRET_ACCESS_KEY,
      sessionToken: env.AWS_SESSION_TOKEN,
    },
  });

beforeAll(() =>
  moto.unchecked(async () => {
    const key = JSON.parse(await moto.json('kms', 'TrentService.CreateKey', {})).KeyMetadata.Arn;
    const secret = { Name: 'portal-keys', SecretString: JSON.stringify({ PORTAL_KEY }), KmsKeyId: key };
    const template = synthesize(
      JSON.parse(await moto.json('secretsmanager', 'secretsmanager.CreateSecret', secret)).ARN,
    );
    const names = await deployTemplate(moto, STACK, template);
    const nameOf = (attribute) => names[attribute['Fn::GetAtt'][0]];
    for (const { Type, Properties } of Object.values(template.Resources)) {
      if (Type === 'AWS::Lambda::EventSourceMapping' || Type === 'AWS::Lambda::Url') {
        const id = Properties.FunctionName?.Ref ?? Properties.TargetFunctionArn['Fn::GetAtt'][0];
        const deployed = await moto.configurationOf(names[id]);
        const { S3Key } = template.Resources[id].Properties.Code;
        functions[deployed.Handler.split('.')[0]] = {
          queue: Properties.EventSourceArn && nameOf(Properties.EventSourceArn),
          role: deployed.Role.split('/').at(-1),
          handler: deployed.Handler,
          code: join(folder, 'cdk.out', `asset.${S3Key.replace('.zip', '')}`),
          env: { ...(await assume(moto, deployed.Role)), ...deployed.Environment.Variables },
          memoryMb: deployed.MemorySize,
          timeoutMs: deployed.Timeout * 1000,
        };
      } else if (Type === 'AWS::Scheduler::Schedule' && Properties.State === 'ENABLED') {
        const { Arn, RoleArn, Input, SqsParameters } = Properties.Target;
        const env = await assume(moto, `arn:aws:iam::${ACCOUNT}:role/${nameOf(RoleArn)}`);
        schedules.push({ env, QueueUrl: nameOf(Arn), Input, ...SqsParameters });
      }
    }
    await assumeOwner();
  }),
);
beforeEach(() => void logs.splice(0));
afterAll(() => {
  moto.close();
  rmSync(folder, { recursive: true });
});

const errors = () => logs.filter(({ level }) => level === 'ERROR').map(({ message }) => message);

/** Runs the functions for the current test. Each polls its queue under its own role, as Lambda does. */
function runFunctions(chosen = Object.values(functions).filter(({ queue }) => queue)) {
  let stopped = false;
  const instances = chosen.map((options) => new Instance({ ...options, logs, node: NODE_24 }));
  const polls = chosen.map(({ env, queue }, at) =>
    poll(clientAs(env), queue, instances[at], { stopped: () => stopped }),
  );
  onTestFinished(async () => {
    stopped = true;
    await Promise.all(polls).finally(() => instances.map((instance) => instance.kill()));
  });
}

async function untilLogged(pattern) {
  await vi.waitUntil(() => errors().length > 0 || logs.some(({ message }) => pattern.test(message)), 120_000);
  expect(errors()).toEqual([]);
}

const inStack = (site, ...args) => site.command([...args, '--stack', STACK]);

test("a schedule's payload becomes the local engine's records, and drift is mended by a rerun", async () => {
  vi.stubEnv('PORTAL_KEY', PORTAL_KEY);
  const answer = ({ notice, headers }) => {
    if (headers['x-key'] !== PORTAL_KEY) return { status: 403 };
    if (notice === 3) return ERROR_PAGE;
    return notice > 130 ? noticePage(notice, { redesigned: true }) : undefined;
  };
  const portal = await startPortal({ count: 130, answer });
  const site = workspace(portal, { headers: { 'x-key': `\${PORTAL_KEY}` } });
  expect((await inStack(site, 'publish', 'portal')).stderr).toContain('published');
  runFunctions();
  expect(schedules).toHaveLength(1);
  const [{ env, QueueUrl, Input, MessageGroupId }] = schedules;
  const MessageBody = Input.replace('<aws.scheduler.scheduled-time>', '2026-03-01T05:00:00Z');
  await clientAs(env).send(new SendMessageCommand({ QueueUrl, MessageBody, MessageGroupId }));
  await untilLogged(/^the run is incomplete/);
  const records = jsonLines((await inStack(site, 'export', 'portal')).stdout);
  expect(records).toHaveLength(129);
  await site.crawl();
  expect(timeless(records)).toEqual(timeless(await site.records()));

  portal.count = 160;
  expect((await inStack(site, 'crawl', 'portal')).stderr).toContain('drift alarm');
  await inStack(site, 'pull', 'portal');
  await site.command(['accept', 'portal']);
  expect((await inStack(site, 'publish', 'portal')).stderr).toContain('new crawls use v2');
  expect((await inStack(site, 'rerun', 'portal', '--from', '2025-01-10')).stderr).toContain('; complete');
  expect(errors()).toEqual([]);
  expect(JSON.stringify(logs)).not.toContain(PORTAL_KEY);
});

test('an import runs in lanes under the role of rerun', async () => {
  const site = workspace(await startPortal());
  cpSync(join(site.dictionaries, 'portal'), join(site.dictionaries, 'package'), { recursive: true });
  await inStack(site, 'publish', 'package');
  const pages = range(1, 210).map((number) => [`${number}.html`, number === 207 ? ERROR_PAGE : noticePage(number)]);
  writeFileSync(join(site.folder, 'pages.zip'), zipFile(Object.fromEntries(pages)));
  runFunctions([functions.rerun, functions.rerun, functions.learn]);
  expect((await inStack(site, 'import', 'package', 'pages.zip')).stderr).toContain('209 landed, 1 failed');
  expect((await inStack(site, 'rerun', 'package')).stderr).toContain('209 landed, 1 skipped; complete');
  expect(jsonLines((await inStack(site, 'export', 'package')).stdout)).toHaveLength(209);
  const { store } = await findDeployment(STACK);
  await vi.waitFor(async () => expect(await all(store.list('work/package/'))).toEqual([]), 30_000);
  expect([functions.rerun.env.TENDERSIFT_LANES, errors()]).toEqual(['16', []]);
});

test('a crawl hands a large package to the lanes, and gets it back', async () => {
  const pages = Object.fromEntries(range(1, 260).map((number) => [`${number}.html`, noticePage(number)]));
  const portal = await startPortal({ answer: ({ path }) => (path === '/1.zip' ? zipFile(pages) : { status: 404 }) });
  const site = workspace(portal);
  const start = `${portal.url}/{id}.zip`;
  site.declare('packed', portal, {
    start,
    ids: { from: 1, to: 1 },
    packages: true,
    notices: undefined,
    next: undefined,
  });
  await inStack(site, 'publish', 'packed');
  runFunctions();
  expect((await inStack(site, 'crawl', 'packed')).stderr).toContain('260 landed; complete');
  expect([jsonLines((await inStack(site, 'export', 'packed')).stdout).length, errors()]).toEqual([260, []]);
});

async function dropPdf(source) {
  const site = workspace(await startPortal({ count: 20 }));
  await site.crawl();
  cpSync(join(site.dictionaries, 'portal'), join(site.dictionaries, source), { recursive: true });
  expect((await inStack(site, 'publish', source)).stderr).toContain('published');
  const [{ pairs }] = await site.records();
  const pdf = buildPdf([
    drawLines(
      pairs.map(({ label, value }) => `${label}: ${value.split('\n')[0]}`),
      50,
      60,
    ),
  ]);
  const { store, queue } = await findDeployment(STACK);
  await store.put(`inbox/${source}/notice.pdf`, pdf);
  // moto does not deploy a bucket's notification.
  await queue.sendText('inbox', s3Notification(`inbox/${source}/notice.pdf`, pdf.length));
  return site;
}

test('a PDF in the inbox becomes a record', async () => {
  const site = await dropPdf('papers');
  runFunctions([functions.inbox]);
  await untilLogged(/./);
  const [{ notice }] = await site.records();
  expect(jsonLines((await inStack(site, 'export', 'papers')).stdout)).toMatchObject([
    { source: { uri: expect.stringMatching(/inbox\/papers\/notice\.pdf$/) }, notice: { reference: notice.reference } },
  ]);
});

test('the documents function takes, cancels and reports documents, and inbox reads them', async () => {
  const site = workspace(await startPortal({ count: 20 }));
  await site.crawl();
  cpSync(join(site.dictionaries, 'portal'), join(site.dictionaries, 'posted'), { recursive: true });
  await inStack(site, 'publish', 'posted');
  const api = new Instance({ ...functions.documents, logs, node: NODE_24 });
  onTestFinished(() => api.kill());
  const call = async (method, path, body = undefined) => {
    const [rawPath, rawQueryString = ''] = `/api/documents${path}`.split('?');
    const answer = await api.invoke({
      rawPath,
      rawQueryString,
      headers: {},
      body,
      requestContext: { http: { method } },
    });
    return JSON.parse(Buffer.from(answer.body, 'base64').toString());
  };
  const [kept, cancelled] = [
    await call('POST', '?source=posted', noticePage(98)),
    await call('POST', '?source=posted', noticePage(99)),
  ];
  expect((await call('DELETE', `/${cancelled.id}`)).status).toBe('cancelled');
  const { queue } = await findDeployment(STACK);
  await queue.sendText('inbox', s3Notification(FOLDERS.waiting + kept.id, 1));
  runFunctions([functions.inbox]);
  const done = { status: 'done', record: { notice: { reference: '2025/00098' } } };
  await vi.waitFor(async () => expect(await call('GET', `/${kept.id}`)).toMatchObject(done), {
    timeout: 60_000,
    interval: 500,
  });
  expect([(await call('GET', '')).documents.length, errors()]).toEqual([2, []]);
});

test('a function without one of its variables fails', async () => {
  await dropPdf('no-variable');
  const { TENDERSIFT_BUCKET, ...env } = functions.inbox.env;
  runFunctions([{ ...functions.inbox, env }]);
  await vi.waitFor(() => expect(errors().join()).toContain('lacks the environment variable TENDERSIFT_BUCKET'), 60_000);
});

const editPolicy = (RoleName, edit) =>
  moto.unchecked(async () => {
    const PolicyName = /<member>(.+?)<\/member>/.exec(
      await moto.query('iam', { Action: 'ListRolePolicies', RoleName }),
    )[1];
    const xml = await moto.query('iam', { Action: 'GetRolePolicy', RoleName, PolicyName });
    const PolicyDocument = edit(decodeURIComponent(tagIn(xml, 'PolicyDocument')).replace(/&quot;|&#34;/g, '"'));
    await moto.query('iam', { Action: 'PutRolePolicy', RoleName, PolicyName, PolicyDocument });
  });

test('a function without one of its permissions fails', async () => {
  await editPolicy(functions.inbox.role, (policy) => policy.replace('/records/*', '/elsewhere/*'));
  await dropPdf('no-permission');
  runFunctions([functions.inbox]);
  await vi.waitFor(() => expect(errors().join()).toMatch(/records\/.*Access Denied/), 60_000);
});

test("without the right to the secret's key, fetch fails", async () => {
  await editPolicy(functions.fetch.role, (policy) => policy.replace('kms:Decrypt', 'kms:Verify'));
  const { queue } = await findDeployment(STACK);
  await queue.send({ stage: 'fetch', group: 'host', source: 'portal', run: 'none', step: 0, token: 't' });
  runFunctions([functions.fetch]);
  await vi.waitFor(() => expect(errors().join()).toMatch(/secret:portal-keys/), 60_000);
});
