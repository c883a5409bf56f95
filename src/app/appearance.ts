import type { Preferences } from '../store/screen/settings';
import type { Store } from '../store/store';

function apply({ theme, shortcuts }: Preferences): void {
  Object.assign(document.documentElement.dataset, { theme, shortcuts });
}

export function followAppearance({ settings }: Store): void {
  apply(settings.getState());
  settings.subscribe(apply);
}
