import * as v from 'valibot';
import type { Disk } from '../../save/browser/safe-storage';
import type { Store } from '../store';

const THEMES = ['system', 'dark', 'light'] as const;

export interface Preferences {
  theme: (typeof THEMES)[number];
  shortcuts: boolean;
  realDice: boolean;
  hasReadStorageAdvice: boolean;
}

export const PREFERENCES_KEY = 'settings';

const DEFAULTS: Preferences = { theme: 'system', shortcuts: true, realDice: false, hasReadStorageAdvice: false };

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.partial(
    v.object({
      theme: v.picklist(THEMES),
      shortcuts: v.boolean(),
      realDice: v.boolean(),
      hasReadStorageAdvice: v.boolean(),
    }),
  ),
);

export function readPreferences(disk: Disk, otherwise = DEFAULTS): Preferences {
  const settings = v.safeParse(stored, disk.read(PREFERENCES_KEY));
  return { ...otherwise, ...(settings.success && settings.output) };
}

export function changeSettings({ settings, vault: { disk } }: Store, change: Partial<Preferences>): void {
  settings.setState({ ...readPreferences(disk, settings.getState()), ...change });
  disk.write(PREFERENCES_KEY, JSON.stringify(settings.getState()));
}
