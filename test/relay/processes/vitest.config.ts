import { defineConfig } from 'vitest/config';

// These start the built command and redis-server, so they are kept out of the unit suite.
export default defineConfig({ root: import.meta.dirname, test: { include: ['*.spec.ts'], testTimeout: 120_000 } });
