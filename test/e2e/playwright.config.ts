import { defineConfig } from '@playwright/test';
import { launchOptions } from '../browser.js';

export default defineConfig({
  outputDir: '../.output',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 650 },
    serviceWorkers: 'block',
    actionTimeout: 15_000,
  },
});
