// Each install fetches the build tools and builds the last commit, which takes minutes.
import { pathToFileURL } from 'node:url';
import { root } from '../testing/processes';
import { expectToPlay, ways } from './testing/installed';

test.each(Object.keys(ways))(
  'installed %s from a git URL, it plays',
  async (way) =>
    expectToPlay(await ways[way]('--allow-git=all', `git+${pathToFileURL(root).href}`)),
  1_800_000,
);
