import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/{rules,save}/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'page',
          include: ['test/{store,features}/*.test.{ts,tsx}'],
          environment: 'jsdom',
          setupFiles: 'test/page-setup.ts',
        },
      },
    ],
  },
});
