import { randomUUID } from 'node:crypto';
import { lstat, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PREFIX = 'tendersift-package-';
/** By then a file that is still in use has been opened, and so stays readable. */
const FORSAKEN_MS = 10 * 60_000;

/** A killed process leaves its file behind, and a Lambda function's small disk outlives the process. */
async function removeForsaken(): Promise<void> {
  const files = (await readdir(tmpdir()).catch(() => [])).filter((name) => name.startsWith(PREFIX));
  await Promise.allSettled(
    files.map(async (name) => {
      const file = join(tmpdir(), name);
      if ((await lstat(file)).mtimeMs < Date.now() - FORSAKEN_MS) await rm(file);
    }),
  );
}

/** Gives some work the path of a temporary file for a download, which it need not make, and removes it afterwards. */
export async function withSpool<Result>(work: (file: string) => Promise<Result>): Promise<Result> {
  await removeForsaken();
  const file = join(tmpdir(), PREFIX + randomUUID());
  return work(file).finally(() => rm(file, { force: true }));
}
