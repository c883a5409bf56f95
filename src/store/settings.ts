import * as v from 'valibot';
import { create } from 'zustand';
import { disk } from './storage';

export const THEMES = ['system', 'dark', 'light'] as const;

export interface Settings {
  theme: (typeof THEMES)[number];
  shortcuts: boolean;
  realDice: boolean;
}

const KEY = 'settings';
const DEFAULTS: Settings = { theme: 'system', shortcuts: true, realDice: false };

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.partial(v.object({ theme: v.picklist(THEMES), shortcuts: v.boolean(), realDice: v.boolean() })),
);

function read(): Partial<Settings> {
  const settings = v.safeParse(stored, disk.read(KEY));
  return settings.success ? settings.output : {};
}

export const useSettings = create<Settings>(() => ({ ...DEFAULTS, ...read() }));

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  disk.write(KEY, JSON.stringify({ ...read(), ...change }));
}
