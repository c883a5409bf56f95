// Lists the web APIs in `src`, and the CSS in `dist`, that one of the `oldestBrowsers` in package.json does not have.
// The language itself is held to ES2023 by tsconfig.json, and the build lowers newer syntax.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import postcss from 'postcss';
import ts from 'typescript';

const require = createRequire(import.meta.url);
const { api, css } = require('@mdn/browser-compat-data');
const { oldestBrowsers } = require('../../package.json');

/** What the sheet may use although a browser lacks it, and what happens there. */
const ALLOWED = {
  'Navigator.vibrate': 'It is called only where it exists',
  requestIdleCallback: 'A timer is used where it is missing',
  'text-wrap': 'Lines wrap as usual',
  '@page': 'Safari takes the margins from its print dialog',
  'break-after: avoid': 'A printed heading may end a page',
  'content-visibility': 'Rows out of sight are drawn too',
  'font-family: ui-monospace': 'The next font in the list is used',
  'scrollbar-color': 'Scrollbars look as usual',
  'scrollbar-width': 'Scrollbars look as usual',
  'text-decoration: dotted': 'The build adds the prefixed property',
  '-webkit-tap-highlight-color': 'Those browsers draw no highlight',
  resize: 'A phone has no handle for it',
};

/** The oldest browsers that lack a feature, given its entry in MDN's data. A prefix counts, since the build adds it. */
function lackingIn(feature) {
  const has = (name, version) =>
    [feature.__compat.support[name === 'ios' ? 'safari_ios' : name]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags }) =>
          !flags && parseFloat(`${added}`.replace('≤', '')) <= version && !(parseFloat(removed) <= version),
      );
  return feature?.__compat ? Object.entries(oldestBrowsers).filter((each) => !has(...each)) : [];
}

const found = new Map();

function check(name, feature, place) {
  const lacking = lackingIn(feature).map((each) => each.join(' '));
  if (lacking.length > 0) found.set(name, `${place}: ${name} is missing from ${lacking.join(', ')}`);
}

function checkScripts() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const inBrowser = fileNames.filter((name) => /^src\/(?!cli|relay)/.test(name));
  const program = ts.createProgram(inBrowser, options);
  const checker = program.getTypeChecker();

  function checkName(node, place) {
    const name = node.text;
    const declaration = checker
      .getSymbolAtLocation(node)
      ?.declarations?.find((each) => each.getSourceFile().fileName.endsWith('lib.dom.d.ts'));
    if (!declaration) return;
    if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node)
      return check(name, api[name] ?? api.Window[name], place);
    // A static member is declared in the type of a variable. MDN lists a mixin's members under the class that has them.
    const variable = declaration.parent.parent?.name?.text;
    if (variable) return check(`${variable}.${name}`, api[variable]?.[`${name}_static`], place);
    const receiver = checker.getTypeAtLocation(node.parent.expression).getNonNullableType().symbol?.name;
    const owner = [declaration.parent.name?.text, receiver, 'Element', 'HTMLElement'].find((each) => api[each]?.[name]);
    check(`${owner}.${name}`, api[owner]?.[name], place);
  }

  for (const file of inBrowser.map((name) => program.getSourceFile(name))) {
    const visit = (node) => {
      if (ts.isTypeNode(node)) return;
      if (!ts.isIdentifier(node)) return ts.forEachChild(node, visit);
      checkName(
        node,
        `${relative('.', file.fileName)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`,
      );
    };
    visit(file);
  }
}

/** What stands inside `@supports` is there for the browsers that have it. */
const isGuarded = (node) => !!node && (node.name === 'supports' || isGuarded(node.parent));

function checkStyles(file) {
  postcss.parse(readFileSync(file, 'utf8')).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === 'atrule') check(`@${node.name}`, css['at-rules'][node.name], file);
    for (const [, name] of node.selector?.matchAll(/(?<!\\):([a-z][\w-]*)/g) ?? [])
      check(`:${name}`, css.selectors[name], file);
    // A phone has no cursor.
    if (node.type !== 'decl' || node.prop === 'cursor') return;
    const property = css.properties[node.prop];
    check(node.prop, property, file);
    if (lackingIn(property).length > 0) return;
    for (const [, word, isCall] of node.value.matchAll(/([a-z][\w-]*)(\()?/g)) {
      if (isCall) check(`${word}()`, css.types[word] ?? css.types.color[word] ?? css.types.gradient[word], file);
      else check(`${node.prop}: ${word}`, property?.[word], file);
    }
  });
}

checkScripts();
for (const name of readdirSync('dist/assets')) if (name.endsWith('.css')) checkStyles(`dist/assets/${name}`);

const problems = [
  ...[...found].flatMap(([name, problem]) => (name in ALLOWED ? [] : problem)),
  ...Object.keys(ALLOWED).flatMap((name) => (found.has(name) ? [] : `${name} no longer needs its place in ALLOWED`)),
];
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
