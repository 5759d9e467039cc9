import { bundledIds } from '@reverse-hangman/shared/word-lists';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { languageOfBundled } from '../../../play/dictionaries/names';
import examples from './examples.json' with { type: 'json' };
import { appraise } from '../../../play/board/appraisal';

test.each(bundledIds)('the examples in %s fill their rows, and each suits the game', (id) => {
  const words = examples[id].split(' ');
  expect(words.length % 4).toBe(0);
  expect(words.filter((word) => appraise(word, alphabetOf(languageOfBundled(id))).flaw)).toEqual(
    [],
  );
});
