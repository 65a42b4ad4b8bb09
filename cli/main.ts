#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { CommanderError } from 'commander';
import { ConfigError, codeOf, describeSystemError } from '../shared/model/errors.js';
import { program } from './program.js';
import { fail } from './terminal.js';

// These were measured on Node 20, and later ones lack some of them.
if (process.versions.node.startsWith('20.')) {
  // It optimises code so early that a fifth of a short job goes to its compiler.
  setFlagsFromString('--interrupt-budget=450000');
  // Compiling each loop's first turn apart costs more than it gains.
  setFlagsFromString('--no-turbo-loop-peeling');
  // A pattern is compiled once, and not first for an interpreter.
  setFlagsFromString('--no-regexp-tier-up');
  // The young heap gets its full size at once, which spares a start most of its collections.
  setFlagsFromString('--semi-space-growth-factor=16');
}
// By default a heap grows up to fourfold between collections, and each thread of a large job has one.
setFlagsFromString('--heap-growing-percent=100');
// The records that are kept for the verdict would make V8 take the parts of all later ones for long-lived too.
setFlagsFromString('--no-allocation-site-pretenuring');

process.stdout.on('error', (error) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (codeOf(error) !== 'EPIPE') fail(`standard output: ${describeSystemError(error)}`);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const path = (error as NodeJS.ErrnoException).path;
    fail(`${path ? `${path}: ` : ''}${describeSystemError(error)}`);
    if (error instanceof ConfigError) process.exitCode = 2;
    if (process.env.TENDERSIFT_DEBUG) console.error(error);
  }
}
