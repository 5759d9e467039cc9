import Sequencer from '@jest/test-sequencer';

/** The projects whose files are few and long. */
const early = ['install', 'compose', 'platforms', 'redis', 'browser'];

/**
 * @param {import('@jest/test-result').Test} test
 * @returns {number}
 */
function rank({ context }) {
  const place = early.indexOf(context.config.displayName?.name ?? '');
  return place < 0 ? early.length : place;
}

/**
 * On a first run Jest starts with the largest files, but a short file can take a minute, and would
 * then run on alone at the end.
 */
export default class LongestFirst extends Sequencer {
  /**
   * @override
   * @param {import('@jest/test-result').Test[]} tests
   * @returns {Promise<import('@jest/test-result').Test[]>}
   */
  async sort(tests) {
    return (await super.sort(tests)).sort((one, other) => rank(one) - rank(other));
  }
}
