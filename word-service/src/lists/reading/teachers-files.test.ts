// The files are model-written, after the ways in which teachers keep vocabulary.
import { readFileSync } from 'node:fs';
import { read } from './testing/read';

const bytesOf = (file) => readFileSync(`word-service/src/lists/reading/testing/files/${file}`);

describe.each(JSON.parse(bytesOf('expected.json')))('$file', ({ file, given, words }) => {
  test('gives its words with its parameters', async () => {
    const options = Object.entries(given).map(([name, value]) => [name, String(value)]);
    expect(await read(bytesOf(file), Object.fromEntries(options))).toMatchObject({
      question: null,
      words,
    });
  });

  test.each([false, true])('gives them or a question without, unattended: %s', async (isAlone) => {
    const list = await read(bytesOf(file), {}, isAlone);
    if (list.question !== 'encoding') expect(list.words).toEqual(words);
    expect(list.question ?? list.language).toMatch(
      RegExp(`^(language|encoding|column|${given.language})$`),
    );
  });
});
