import iconv from 'iconv-lite';
import { languageFacts } from '../../language-facts';
import { weighWith } from './evidence';
import { readList } from './read-list';

const weigh = weighWith(languageFacts('dist'));
const questionFor = (encoding, words) =>
  readList(iconv.encode(words.replaceAll(' ', '\n'), encoding), {}, weigh).report.question;

test.each([
  ['Hungarian', 'windows-1250', 'kőműves erdő tűz fűszer szőlő alma körte kenyér víz ház'],
  ['Lithuanian', 'windows-1257', 'ąžuolas žmogus šuo katė duona vanduo mėnulis upė ūkis gėlė'],
  ['Icelandic', 'windows-1252', 'hús þorp fjörður maður bók vatn brauð köttur hundur sól'],
])('%s in %s is not taken for another language unasked', (_language, encoding, words) => {
  expect(questionFor(encoding, words)).toBe('language');
});

test('rare words of a language that is known raise no question', () => {
  expect(questionFor('windows-1252', 'Gämse Möwe Kürbis Störche Lärche Weißdorn')).toBeNull();
});
