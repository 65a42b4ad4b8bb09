import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { describeSystemError } from '../shared/model/errors.js';
import { printable } from '../shared/model/text.js';

const CLEAR_LINE = '\r\x1b[K';

/** A message for the person, on standard error, over any progress bar. */
export function say(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${printable(message)}\n`);
}

/** Reports a failure, and lets the rest of the work go on. */
export function fail(message: string): void {
  say(`tendersift: ${message}`);
  process.exitCode = 1;
}

/** Node's own stream writes to a file once, and does not notice when a full disk takes only a part. */
function writeToFile(chunk: string | Uint8Array): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (cause) {
    throw new Error(`standard output: ${describeSystemError(cause)}`, { cause });
  }
}

/** Writes results to standard output, no faster than its reader takes them. */
export async function print(chunks: AsyncIterable<string | Uint8Array> | Iterable<string>): Promise<void> {
  const stats = fstatSync(process.stdout.fd);
  // A device such as /dev/null is written like a file.
  const isFile = stats.isFile() || (stats.isCharacterDevice() && !process.stdout.isTTY);
  for await (const chunk of chunks) {
    if (isFile) writeToFile(chunk);
    else if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }
}

export interface Progress {
  update(done: number, total: number): void;
  stop(): void;
}

/** A bar on a terminal, and nothing in a pipe or a log. */
export async function progressBar(title: string): Promise<Progress> {
  if (!process.stderr.isTTY) return { update() {}, stop() {} };
  const { default: bars } = await import('cli-progress');
  const format = `${title} {bar} {value}/{total}`;
  const bar = new bars.SingleBar({ format, clearOnComplete: true, linewrap: true }, bars.Presets.shades_classic);
  bar.start(0, 0);
  return {
    update(done, total) {
      bar.setTotal(total);
      bar.update(done);
    },
    stop: () => bar.stop(),
  };
}
