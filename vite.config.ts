import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import manifest from './package.json' with { type: 'json' };
import { HOST, PORT } from './src/cli/address.ts';

const SINGLE_FILE = 'exterminis-sheet.html';

/** The oldest browsers that the sheet is for: popovers need these Chrome and Safari, and Tailwind this Firefox. */
const BROWSERS = Object.entries(manifest.oldestBrowsers).map(([name, version]) => `${name}${version}`);

/** Adds the policy to the finished page, where inlined code can be named by its hash. */
function contentSecurityPolicy(directives: (html: string) => string): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'asset' || !file.fileName.endsWith('.html')) continue;
          const html = file.source.toString();
          const policy = `${directives(html)}; object-src 'none'; base-uri 'none'; form-action 'none'`;
          const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
          file.source = html.replace(/<meta charset[^>]*>/, `$&\n    ${meta}`);
        }
      },
    },
  };
}

/** The script comes first and the style last; the script’s own text may mention either tag. */
function hashOf(html: string, tag: 'script' | 'style'): string {
  const opening = tag === 'script' ? html.indexOf('<script') : html.lastIndexOf('<style');
  const code = html.slice(html.indexOf('>', opening) + 1, html.indexOf(`</${tag}>`, opening));
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}

/** Vite lists the licences of bundled code, but not those of fonts. */
const fontLicenses = (): Plugin => ({
  name: 'font-licenses',
  generateBundle() {
    const texts = ['alegreya', 'source-sans-3'].map((font) => readFileSync(`node_modules/@fontsource/${font}/LICENSE`));
    this.emitFile({ type: 'asset', fileName: 'font-licenses.txt', source: texts.join('\n\n') });
  },
});

/** With the fonts in hand before the first layout, the sheet is laid out once and its text does not jump. */
const preloadFonts = (): Plugin => ({
  name: 'preload-fonts',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((name) => /-latin-\d.*\.woff2$/.test(name))
      .map((name) => ({
        tag: 'link',
        injectTo: 'head',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `./${name}` },
      })),
});

/** Has Chromium compile the script off the main thread as it arrives, not function by function during play. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad';

const page = (mode: string): UserConfig => ({
  base: './',
  define: { __SINGLE_FILE__: JSON.stringify(SINGLE_FILE), __IS_SINGLE_FILE__: mode === 'single' },
  // A port of its own keeps the development server out of the service worker's reach.
  server: { host: HOST, port: PORT + 1, strictPort: true },
});

const singleFile = (): UserConfig => ({
  ...page('single'),
  publicDir: false,
  build: { modulePreload: false, target: BROWSERS },
  plugins: [
    react(),
    tailwindcss(),

    viteSingleFile({ outputFileName: SINGLE_FILE }),
    contentSecurityPolicy(
      (html) =>
        `default-src 'none'; script-src ${hashOf(html, 'script')}; style-src ${hashOf(html, 'style')}; connect-src ws: wss:; worker-src blob:; font-src data:; img-src data:`,
    ),
  ],
});

const webApp = (mode: string): UserConfig => ({
  ...page(mode),
  // The single file is built first and left in place, so that the service worker keeps it too.
  build: {
    emptyOutDir: false,
    target: BROWSERS,
    modulePreload: false,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { output: { postBanner: COMPILE_EARLY } },
  },
  plugins: [
    react(),
    tailwindcss(),
    fontLicenses(),
    preloadFonts(),
    contentSecurityPolicy(
      () => "default-src 'self'; connect-src 'self' ws: wss:; worker-src 'self' blob:; img-src 'self' data:",
    ),
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        clientsClaim: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Exterminis character sheet',
        short_name: 'Exterminis',
        theme_color: '#16130f',
        background_color: '#16130f',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});

const command = (): UserConfig => ({ publicDir: false, build: { ssr: 'src/cli/main.ts', outDir: 'dist-cli' } });

export default defineConfig(({ mode }) => {
  if (mode === 'cli') return command();
  return mode === 'single' ? singleFile() : webApp(mode);
});
