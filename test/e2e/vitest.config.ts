import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...base.test,
    include: ['test/e2e/*.test.ts'],
    exclude: [],
    isolate: true,
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
