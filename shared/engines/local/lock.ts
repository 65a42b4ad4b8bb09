import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { keysUnder } from '../../crawling/stages/layout.js';
import type { Store } from '../../crawling/stages/ports.js';
import { codeOf } from '../../model/errors.js';
import { sha256 } from '../../model/text.js';
import { absent } from './folder-store.js';

const HEARTBEAT_MS = 5000;
const STALE_MS = 60_000;
const MACHINE = sha256(hostname()).slice(0, 8);

function mayBeRunning(claim: string): boolean {
  const [machine, pid] = claim.split('-');
  try {
    return machine !== MACHINE || process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** A killed process leaves its claim behind. On this machine that shows at once, and on another by its age. */
async function isLive(folder: string, claim: string): Promise<boolean> {
  const touched = (await stat(join(folder, claim)).catch(absent))?.mtimeMs ?? 0;
  const live = Date.now() - touched < STALE_MS && mayBeRunning(claim);
  if (!live) await rm(join(folder, claim), { force: true });
  return live;
}

/** Where those who want a turn put down their claims. */
interface Claims {
  put(claim: string): Promise<void>;
  remove(claim: string): Promise<void>;
  list(): Promise<string[]>;
  isLive(claim: string): Promise<boolean>;
}

/** Each puts down a claim and looks for others. Two that see each other both step back. */
async function takeTurn(claims: Claims, onWait?: () => void, signal?: AbortSignal): Promise<string> {
  for (let tries = 1; ; tries++) {
    // A new one each time, so that one which stays is a holder's.
    const claim = `${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}`;
    if (signal?.aborted) return claim;
    await claims.put(claim);
    const rivals = (await claims.list()).filter((other) => other !== claim);
    if (!(await Promise.all(rivals.map(claims.isLive))).includes(true)) return claim;
    await claims.remove(claim);
    if (tries === 3) onWait?.();
    await sleep(50 + Math.random() * 200);
  }
}

/** Waits for a turn among all processes that share the folder, and returns how to end it. */
export async function lock(folder: string, onWait?: () => void, signal?: AbortSignal): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true });
  const claims: Claims = {
    put: (claim) => writeFile(join(folder, claim), ''),
    remove: (claim) => rm(join(folder, claim), { force: true }),
    list: () => readdir(folder),
    isLive: (claim) => isLive(folder, claim),
  };
  const claim = await takeTurn(claims, onWait, signal);
  const touch = (): Promise<void> => utimes(join(folder, claim), new Date(), new Date()).catch(() => {});
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    return claims.remove(claim);
  };
}

/** The same for short work on a bucket. Clocks differ, so a claim is stale once this process has waited long for it. */
export async function lockInStore(store: Store, prefix: string): Promise<() => Promise<void>> {
  const firstSeen = new Map<string, number>();
  const claims: Claims = {
    put: (claim) => store.put(prefix + claim, Buffer.alloc(0)),
    remove: (claim) => store.delete(prefix + claim),
    list: async () => (await keysUnder(store, prefix)).map((key) => key.slice(prefix.length)),
    async isLive(claim) {
      firstSeen.set(claim, firstSeen.get(claim) ?? Date.now());
      const live = Date.now() - (firstSeen.get(claim) as number) < STALE_MS && mayBeRunning(claim);
      if (!live) await claims.remove(claim);
      return live;
    },
  };
  const claim = await takeTurn(claims);
  return () => claims.remove(claim);
}
