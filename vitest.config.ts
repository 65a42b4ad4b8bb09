import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOW = /simulator|real-|demo/;

/** Vitest starts the largest files first. These are small and slow, and would run alone at the end. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => Number(SLOW.test(b.moduleId)) - Number(SLOW.test(a.moduleId)));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These are slow, or need programs that only .ci/run installs. It runs them with their own configuration.
    exclude: ['test/e2e/**'],
    globalSetup: 'test/support/build.ts',
    // Files share a process, so the code and the models are loaded and warmed up once.
    isolate: false,
    // Most of the tests' code runs briefly, so V8 should collect and optimise less eagerly. Only Node 20 has a budget.
    execArgv: [
      '--max-semi-space-size=64',
      ...(process.version.startsWith('v20.') ? ['--interrupt-budget=500000'] : []),
    ],
    sequence: { sequencer: SlowFirst },
    setupFiles: 'test/support/environment.ts',
    // Many tests wait for a command or a server, so even two cores have room for more.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: {
      AWS_ACCESS_KEY_ID: 'dummy',
      AWS_SECRET_ACCESS_KEY: 'dummy',
      AWS_REGION: 'eu-west-1',
      AWS_EC2_METADATA_DISABLED: 'true',
      // Whatever this machine's own settings, tests talk straight to loopback, with a browser of their own.
      ...Object.fromEntries(
        ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'].flatMap((name) => [
          [name, ''],
          [name.toUpperCase(), ''],
        ]),
      ),
      TENDERSIFT_BROWSER: '',
    },
  },
});
