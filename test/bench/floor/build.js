import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Builds the floor with what the app has to start quickly: the hint to compile early, and a service worker. */
export async function buildFloor() {
  const outDir = here('../../.output/floor');
  await build({
    root: here('.'),
    configFile: false,
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true, rolldownOptions: { output: { postBanner: '//# allFunctionsCalledOnLoad' } } },
    plugins: [VitePWA({ injectRegister: 'inline', manifest: false, workbox: { clientsClaim: true } })],
  });
  return outDir;
}
