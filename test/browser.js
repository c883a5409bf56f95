import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

export const onPath = (names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const installed = () => onPath(NAMES) ?? [chromium.executablePath()].find(existsSync);

function install() {
  const run = (command, ...args) =>
    execFileSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  console.log('No Chromium or Chrome was found, so one is being installed.');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium', 'fonts-dejavu-core');
  } else {
    run(process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli'), 'install', 'chromium');
  }
}

function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  if (!chosen && !installed()) install();
  const path = chosen || installed();
  if (!path) throw new Error('No browser could be found or installed. Set CHROME_PATH to a Chromium or Chrome.');
  return path;
}

export const launchOptions = () => ({ executablePath: findBrowser(), args: ['--disable-quic'] });
