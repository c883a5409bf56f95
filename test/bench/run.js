import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { DIST, serve } from '../serve.js';
import { buildFloor } from './floor/build.js';
import * as gm from './parts/gm.js';
import * as sheet from './parts/sheet.js';
import * as start from './parts/start.js';
import * as table from './parts/table.js';
import { measureRelay } from './relay/measure.js';
import { report } from './report.js';
import { browser, closeProfiles } from './stage.js';

const options = {
  against: { type: 'string', multiple: true, default: [] },
  samples: { type: 'string', default: '11' },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });

const site = async (folder) => ({ folder, ...(await serve(folder)) });
const builds = await Promise.all([...values.against, DIST].map(site));
const floor = await site(await buildFloor());

/**
 * A part sets up its pages for one build, and gives `measures` by name and a function that will `tell` their samples.
 * All measures of all builds are taken in turn, so that a change in the machine's load touches them alike.
 */
async function runPart(part, apps) {
  const runs = [];
  try {
    for (const app of apps) runs.push({ app, samples: {}, ...(await part(app, floor)) });
    for (let round = 0; round < Number(values.samples); round++)
      for (const { measures, samples } of runs)
        for (const [name, measure] of Object.entries(measures)) (samples[name] ??= []).push(await measure(round));
    for (const { app, samples, tell } of runs) {
      if (runs.length > 1) console.log(app.folder);
      await tell(samples);
    }
  } finally {
    await closeProfiles();
    for (const { stop } of runs) await stop?.();
  }
}

const runsOf = (parts, apps) => Object.entries(parts).map(([name, part]) => [name, () => runPart(part, apps)]);

const PARTS = {
  ...Object.fromEntries(runsOf({ ...start, ...sheet, ...gm }, builds)),
  // The relay serves the build that it belongs to.
  ...Object.fromEntries(runsOf(table, builds.slice(-1))),
  merging: () =>
    execFileSync('npx', ['vitest', 'run', '--config', 'test/bench/merging/vitest.config.ts'], { stdio: 'inherit' }),
  relay: () => measureRelay(report),
};

try {
  const unknown = positionals.find((name) => !(name in PARTS));
  if (unknown) throw new Error(`There is no part “${unknown}”. The parts are ${Object.keys(PARTS).join(', ')}.`);
  const machine = `Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`;
  console.log(`${machine}, medians of ${values.samples} at 4x throttle\n`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]();
} finally {
  await Promise.all([browser.close(), ...[...builds, floor].map((each) => each.stop())]);
}
