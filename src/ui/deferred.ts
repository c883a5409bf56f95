import { create } from 'zustand';

/** Code that the first frame does without. */
export interface Deferred<T> {
  load(): Promise<T>;
  /** Its exports, once they are here. Unlike `lazy`, this shows them the moment they are: Suspense would wait 300 ms. */
  use(): Partial<T>;
}

export function deferred<T extends object>(fetch: () => Promise<T>): Deferred<T> {
  const useExports = create<Partial<T>>(() => ({}));
  return {
    use: () => useExports(),
    async load() {
      const loaded = await fetch();
      if (Object.keys(useExports.getState()).length === 0) useExports.setState({ ...loaded });
      return loaded;
    },
  };
}
