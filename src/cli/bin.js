#!/usr/bin/env node
// @ts-check
// The one file that must run unbuilt, so that it can say when the build is missing.
import { existsSync } from 'node:fs';

const command = new URL('../../dist-cli/main.js', import.meta.url);
const app = new URL('../../dist/index.html', import.meta.url);

if (existsSync(command) && existsSync(app)) {
  await import(command.href);
} else {
  console.error(
    'The build is missing, so there is no app to serve.\n' +
      'Install the package again without --ignore-scripts or, in a checkout, run "npm start".',
  );
  process.exitCode = 1;
}
