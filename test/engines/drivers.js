import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { onPath } from '../browser.js';

// Each driver gives the same few things: real clicks and keys, and a script run in the page.

function needs(path, what) {
  if (!path) throw new Error(`${what} was not found. On Debian, .ci/run installs it.`);
  return path;
}

export async function until(what, look) {
  for (let tries = 0; tries < 300; tries++) {
    const seen = await look().catch(() => undefined);
    if (seen) return seen;
    await pause(100);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function firefox() {
  const executablePath = needs(onPath(['firefox-esr', 'firefox']), 'Firefox');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1366, height: 650 },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    pick: async (path) => (await page.waitForSelector('input[type=file]')).uploadFile(path),
    pdf: () => page.pdf({ format: 'A4' }),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Safari's engine, as WebKitGTK, through WebDriver. */
export async function webkit() {
  const binary = needs(
    readdirSync('/usr/lib')
      .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
      .find(existsSync),
    'WebKitGTK',
  );
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x900x24', 'dbus-run-session', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  const end = () => process.kill(-driver.pid);
  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await until('WebKitWebDriver', () => call('/status'));
    const { sessionId } = await call('/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } },
    });
    const session = `/session/${sessionId}`;
    const act = (type, actions) => call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
    await call(`${session}/window/rect`, { width: 1366, height: 800 });
    return {
      visit: (url) => call(`${session}/url`, { url }),
      run: (script, ...args) => call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      type: (text) =>
        act(
          'key',
          [...text.replaceAll('\n', '\ue007')].flatMap((value) => [
            { type: 'keyDown', value },
            { type: 'keyUp', value },
          ]),
        ),
      stop: () => call(session, undefined, 'DELETE').finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}
