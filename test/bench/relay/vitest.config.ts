import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// The recording comes from whole stores, so it uses the tests' browsers.
export default defineConfig({
  root: fileURLToPath(new URL('../../..', import.meta.url)),
  test: { include: ['test/bench/relay/record.ts'], setupFiles: ['fake-indexeddb/auto'], testTimeout: 120_000 },
});
