import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  define: { __IS_SINGLE_FILE__: false },
  test: {
    testTimeout: 120_000,
    // Loading the source afresh for each file took most of the time. So no helper may register a hook as it is imported.
    isolate: false,
    maxWorkers: '100%',
    setupFiles: 'fake-indexeddb/auto',
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/{rules,play,save,store,table,relay,cli}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'page',
          include: ['test/{features,ui}/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          setupFiles: 'test/page-setup.ts',
        },
      },
    ],
  },
});
