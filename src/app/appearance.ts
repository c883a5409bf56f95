import { useSettings, type Settings } from '../store/settings';

function apply({ theme, shortcuts }: Settings): void {
  Object.assign(document.documentElement.dataset, { theme, shortcuts });
}

export function followAppearance(): void {
  apply(useSettings.getState());
  useSettings.subscribe(apply);
}
