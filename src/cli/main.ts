import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import sirv from 'sirv';
import { version } from '../../package.json';
import { parseWhole } from '../rules/numbers';
import { HOST, PORT } from './address';

const HELP = `Usage: exterminis-sheet [options]

Serves the Exterminis character sheet at http://${HOST}:${PORT}/

  --port <number>  Use another port. Browsers keep characters by address,
                   so each port has characters of its own.
  --no-open        Do not open the browser.
  -h, --help       Show this help.
  -v, --version    Show the version.`;

const OPTIONS = {
  port: { type: 'string', default: `${PORT}` },
  'no-open': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function serve(port: number, openBrowser: boolean): void {
  const address = `http://${HOST}:${port}/`;
  // In `dev` mode sirv looks at the disk for each request, so a new build is served without a restart.
  const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), { dev: true, etag: true });
  createServer((request, response) => {
    // A server may always answer with the whole file, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    files(request, response);
  })
    .on('error', ({ code, message }: NodeJS.ErrnoException) =>
      fail(
        code === 'EADDRINUSE'
          ? `Port ${port} is taken. If the sheet is already running, open ${address}\n` +
              'Otherwise stop the program that holds the port. --port picks another, but your characters stay with this address.'
          : `Cannot serve on port ${port}: ${message}`,
      ),
    )
    .listen(port, HOST, () => {
      console.log(`The sheet is at ${address}\nPress Ctrl+C to stop.`);
      if (openBrowser) open(address).catch(() => console.log('Open that address in your browser.'));
    });
}

function run(): void {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(version);
  const port = parseWhole(values.port, { min: 1, max: 65535 });
  if (!port.ok) fail(`--port: ${port.message}`);
  serve(port.value, process.stdout.isTTY && !values['no-open']);
}

try {
  run();
} catch (error) {
  fail(`${(error as Error).message}\nRun "exterminis-sheet --help" for the options.`);
}
