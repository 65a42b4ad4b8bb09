import { dirname, join } from 'node:path';
import type { Store } from '../../crawling/stages/ports.js';
import { FolderStore, prepareStore } from '../../engines/local/folder-store.js';
import { lock, lockInStore } from '../../engines/local/lock.js';
import { describeSystemError } from '../../model/errors.js';

/** What went wrong with a disk, in a sentence that starts with what was not done. Any other error stays as it is. */
export function diskError(error: unknown, undone: string): unknown {
  const { syscall, path } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  return new Error(`${undone}: ${path ? `${dirname(path)}: ` : ''}${describeSystemError(error)}.`, { cause: error });
}

/** Does some work while no other review on this store changes anything. */
export async function alone<Result>(store: Store, work: () => Promise<Result>): Promise<Result> {
  if (store instanceof FolderStore) prepareStore(store.root);
  const release = await (store instanceof FolderStore
    ? lock(join(store.root, 'review', '.lock'))
    : lockInStore(store, 'locks/review/'));
  return work().finally(release);
}
