import { answers, mockDictionary } from '../../../word-service/src/testing/mock-dictionary';
import { closeLater } from './programs';

/** An outside dictionary that knows every word, so that "not a word" is always the wrong answer. */
export async function startDictionary() {
  const mock = await mockDictionary();
  closeLater(mock.close);
  const dictionary = {
    url: mock.url,
    hang: () => (mock.answer = answers.silence),
    recover: () => (mock.answer = answers.defined('A thing.')),
  };
  dictionary.recover();
  return dictionary;
}
