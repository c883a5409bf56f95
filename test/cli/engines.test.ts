import { Range, SemVer } from 'semver';
import { expect, test } from 'vitest';
import { packages } from '../../package-lock.json';
import { engines } from '../../package.json';

const upTo = (length) => Array.from({ length }, (_, at) => at);

test('every Node that we promise is one that all our tools support', () => {
  const ours = new Range(engines.node);
  const promised = upTo(32)
    .flatMap((major) => upTo(30).map((minor) => new SemVer(`${major}.${minor}.0`)))
    .filter((version) => ours.test(version));
  // An optional package is a binary for one platform, and is left out where it does not fit.
  const tools = Object.entries(packages).filter(([, tool]) => tool.engines?.node && !tool.optional);
  expect(tools.map(([path]) => path)).toEqual(expect.arrayContaining(['node_modules/vite', 'node_modules/eslint']));
  expect(promised).not.toEqual([]);

  const unmet = tools.flatMap(([path, tool]) => {
    const theirs = new Range(tool.engines.node);
    const version = promised.find((each) => !theirs.test(each));
    return version ? `${path} does not support ${version}` : [];
  });
  expect(unmet).toEqual([]);
});
