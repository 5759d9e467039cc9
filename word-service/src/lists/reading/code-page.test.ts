import iconv from 'iconv-lite';
import { languageFacts } from '../../language-facts';
import { weighWith } from './evidence';
import { readList } from './read-list';

const weigh = weighWith(languageFacts('dist'));
const read = (encoding, words, options = {}) =>
  readList(iconv.encode(words.replaceAll(' ', '\n'), encoding), options, weigh);

test.each([
  ['Hungarian', 'windows-1250', 'kőműves erdő tűz fűszer szőlő alma körte kenyér víz ház'],
  ['Lithuanian', 'windows-1257', 'ąžuolas žmogus šuo katė duona vanduo mėnulis upė ūkis gėlė'],
  ['Icelandic', 'windows-1252', 'hús þorp fjörður maður bók vatn brauð köttur hundur sól'],
  ['Romanian', 'windows-1250', 'casă masă apă pisică carte mamă'],
  ['Romanian with a Portuguese look-alike', 'windows-1250', 'fereastră mă vă lună pâine uşă ţară'],
])('%s in %s is a question, with the right reading among the answers', (_, encoding, words) => {
  const { question, encodings } = read(encoding, words).report;
  expect(question).toBe('encoding');
  expect(encodings).toContainEqual({
    encoding,
    examples: words.match(/\S*[^ a-z]\S*/g).slice(0, 4),
  });
});

test('the answer decides, whatever the language', () => {
  const { words, report } = read('windows-1250', 'casă masă carte', {
    encoding: 'windows-1250',
    language: 'pt',
  });
  expect([[...words.keys()], report.question]).toEqual([['casă', 'masă', 'carte'], null]);
});

test('a language that lacks some of the letters is no answer', () => {
  const { report } = read('windows-1250', 'casă masă uşă apă lună', { language: 'pt' });
  expect(report.question).toBe('encoding');
});

test.each([
  ['read alike in every code page', 'Gämse Möwe Kürbis Störche Lärche Weißdorn', {}],
  ['are of the language that is given', 'alène trèfle glèbe', { language: 'fr' }],
  ['are many, and all spelled as in one language', 'alène trèfle glèbe cépée maçon '.repeat(5), {}],
])('rare words that %s raise no question', (_, list, options) => {
  const { words, report } = read('windows-1252', list, options);
  expect(report.question).toBeNull();
  expect([...words.keys()]).toEqual([...new Set(list.trim().toLowerCase().split(' '))]);
});
