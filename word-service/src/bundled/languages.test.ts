// The words are model-labelled. No native speaker has reviewed them.
import { maxCommonRarity, parseLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import { languages } from '@reverse-hangman/shared/letters/alphabet';
import { checkWord } from '../check';
import { languageFacts } from '../language-facts';
import { openBundled } from './dictionaries';

const source = await openBundled('dist', () => null, 2);
const facts = languageFacts('dist');
afterAll(() => source.close());

/** `accepted` is "typed" or "typed=shown". `refused` has gibberish, names, abbreviations and digits. */
const cases = {
  de: {
    accepted:
      'haus=Haus milch=Milch panda=Panda tshirt=T-Shirt E-MAIL=E-Mail HÄUSER=Häuser gegangen schön schönsten Straße=Straße STRAẞE=Straße STRASSE=Straße WASSER=Wasser essen frage=Frage cafe=Café Kühlschranktür=Kühlschranktür zebra=Zebra milch=Milch hammer=Hammer',
    refused:
      'blorptex hauser Berlin Berlins London Peter Goethe Deutschland usw usw. km ADAC GmbH h4us 2024 a-b-c-d',
    offensive: 'Scheiße Arschlöcher Ärsche beschissen',
  },
  nl: {
    accepted:
      "huis HUIZEN=huizen ĳsbeer=ijsbeer IJSBEER=ijsbeer ideeen=ideeën gelopen geeist=geëist paraplus=paraplu's christelijk",
    refused: 'blorptex Amsterdam Willem blz enz kcal sms hu1s',
    offensive: 'klootzakken',
  },
  fr: {
    accepted:
      "eleve=élève thé ÉLÈVE=élève élevé coeur=cœur garcon=garçon CHEVAUX=chevaux mangeaient demenagerent=déménagèrent grignotames=grignotâmes aujourdhui=aujourd'hui aujourd’hui=aujourd'hui arc-en-ciel bu",
    refused: "blorptex Marseille Jacques km kcal etc SNCF l'eau chien-chat ch4t",
    offensive: 'salopes emmerdaient',
  },
  es: {
    accepted:
      'NIÑOS=niños gatito cancion=canción pinguinos=pingüinos cantabamos=cantábamos JOVENES=jóvenes bebieron murcielagos=murciélagos',
    refused: 'blorptex ninos Madrid Javier etc Sra aprox km ca5a',
    offensive: 'gilipollas cabrones',
  },
  pt: {
    accepted:
      'coracao=coração ira irá coracoes=corações MACAS=macas cantassemos=cantássemos falavam BORBOLETAS=borboletas orfaos=órfãos',
    refused: 'blorptex Lisboa Joaquim etc km CPF ca5a',
    offensive: 'caralhos',
  },
  it: {
    accepted: 'citta=città PERCHE=perché gatti parlavamo cinguettera=cinguetterà FARFALLE=farfalle',
    refused: "blorptex Milano Giuseppe ecc km vii xviii dell'acqua ga77o",
    offensive: 'stronzi',
  },
  sv: {
    accepted: 'Kärlek=kärlek HUSEN=husen sprungit ide=ide kafeer=kaféer fjärilarna',
    refused: 'blorptex karlek Stockholm Ingrid osv kcal km hu5',
    offensive: 'jävlarna',
  },
  da: {
    accepted: 'KÆRLIGHED=kærlighed husene løbet sommerfuglene cafeen=cafeen',
    refused: 'blorptex København Mette osv kcal km hu5',
    offensive: 'kællinger',
  },
  nb: {
    accepted: 'BLÅBÆR=blåbær husene løpt sommerfuglene kafé',
    refused: 'blorptex Oslo Ingrid osv kcal km hu5',
    offensive: 'drittsekker',
  },
  pl: {
    accepted: 'ŻÓŁW=żółw żółwiami książkach poszliśmy w',
    refused: 'blorptex zolw Kraków Katarzyna itd godz km PKP ko7',
    offensive: 'kurwami',
  },
  cs: {
    accepted: 'Příliš=příliš KOČKAMI=kočkami běželi vlk čtvrt v',
    refused: 'blorptex prilis Brno Kateřina atd kcal km ČSSD ko7ka',
    offensive: 'kurvami',
  },
  hr: {
    accepted: 'ǉubav=ljubav KUĆAMA=kućama mlijeko trčali prst',
    refused: 'blrptez Zagreb Tomislav itd npr km ku7a',
    offensive: 'kurvama',
  },
  sr: {
    accepted: 'ЉУБАВ=љубав кућама млеко трчали прст',
    refused: 'блорптез ljubav Београд Милица итд нпр км ку7а',
    offensive: 'курве',
  },
  uk: {
    accepted: "Їжак=їжак КНИЖКАМИ=книжками пам’ять=пам'ять память=пам'ять мячами=м'ячами бігли",
    refused: 'блорптез clock Київ Оксана грн млн км кі7',
    offensive: 'курвами',
  },
  tr: {
    accepted: 'IŞIK=ışık tel İnsan=insan KİTAPLARIMIZ=kitaplarımız kâğıt=kağıt geliyorum',
    refused: 'blorptez İstanbul Mehmet vb km TBMM e5',
    offensive: 'orospular',
  },
  mt: {
    accepted: 'ĦOBŻ=ħobż kelb siġra pizza jannar=Jannar Milied',
    refused: 'blorptex hobz Tokjo merwoman km ke1b',
    offensive: '',
  },
  ka: {
    accepted: 'ᲬᲘᲒᲜᲘ=წიგნი წიგნები სახლში ვწერ',
    refused: 'ბლორპტეზ თბილისი გიორგი საქართველო აშშ შპს კგ წი7ნი',
    offensive: 'ბოზი',
  },
  he: {
    accepted: "שלום אמא שָׁלוֹם=שלום שלומ=שלום ספרים והילדים כתבתי ג׳ירפה=ג'ירפה",
    refused: 'קצגטץף ירושלים אברהם צרפת צה"ל וכו׳ של0ם',
    offensive: 'הזונות',
  },
  ar: {
    accepted: 'مدرسة مدرسه=مدرسة فتره=فترة أَرْنَب=أرنب ارنب=أرنب كتـاب=كتاب والمدارس يكتبون',
    refused: 'ظغخثقض القاهرة إبراهيم فرنسا إلخ كت4ب',
    offensive: 'العاهرات',
  },
  en: {
    accepted: 'CLOCKS=clocks café naive geese',
    refused: 'blorptex London Shakespeare NASA km etc. cl0ck',
    offensive: 'bastards',
  },
  'en-medical': {
    accepted: 'FEMUR=femur aneurysms tachycardia cholecystectomy heart fevers',
    refused: 'blorptex Alzheimer Tylenol MRI mg b12 teapot',
    offensive: '',
  },
};

test('every language has its cases, and a dictionary', async () => {
  const ids = (await source.list()).map(({ id }) => id);
  expect(ids.toSorted()).toEqual([...languages, 'en-medical'].toSorted());
  expect(Object.keys(cases).toSorted()).toEqual(ids.toSorted());
});

describe.each(Object.keys(cases))('%s', (id) => {
  const listOf = (name) => cases[id][name].split(' ').filter(Boolean);
  const check = async (word) => checkWord(await source.open(id), { word, listOnly: true }, facts);
  const checkAll = (words) => Promise.all(words.map(check));

  test('accepts words as people type them, and shows them in their own spelling', async () => {
    const pairs = listOf('accepted').map((pair) => pair.split('='));
    const checked = await checkAll(pairs.map(([typed]) => typed));
    expect(checked.map(({ word, exists, offensive }) => [word, exists, offensive])).toEqual(
      pairs.map(([typed, shown = typed]) => [shown, true, false]),
    );
  });

  test('refuses gibberish, names, abbreviations and digits, and knows what offends', async () => {
    const refused = await checkAll(listOf('refused'));
    expect(refused.filter(({ exists }) => exists).map(({ word }) => word)).toEqual([]);
    for (const checked of await checkAll(listOf('offensive')))
      expect(checked).toMatchObject({ exists: true, offensive: true });
  });

  test('accepts the words that the computer knows, and it picks none that offends', async () => {
    const dictionary = await source.open(id);
    const lines = String(await dictionary.lexicon()).split('\n');
    const pickable = lines.filter((line) => line.endsWith('1'));
    expect(lines.length).toBeGreaterThan(id === 'mt' ? 1000 : 40_000);
    expect(dictionary.about.suits['reverse-hangman']).toBeGreaterThan(id === 'mt' ? 200 : 300);

    const sample = (all) => all.filter((_line, index) => index % Math.ceil(all.length / 100) === 0);
    for (const { letters, use } of [...sample(lines), ...sample(pickable)].map(parseLexiconLine)) {
      const checked = await check(letters);
      expect([checked.letters.join(''), checked.exists]).toEqual([letters, true]);
      if (use === 'choose') expect([letters, checked.offensive]).toEqual([letters, false]);
    }
  });
});

test.each([
  ['pt', 'falar', 'amigar'],
  ['it', 'parlare', 'tavolare'],
  ['da', 'sommerfugl', 'blowjob'],
  ['en-medical', 'femur', 'zipper'],
])('in %s the computer may pick %s, but not %s', async (id, ...words) => {
  const lexicon = String(await (await source.open(id)).lexicon());
  const mayPick = (word) => new RegExp(`^${word}\\t\\d\\t1$`, 'm').test(lexicon);
  expect(words.map(mayPick)).toEqual([true, false]);
});

test.each([
  ['CLDR', 'en', 'wifi t-shirt'],
  ['CLDR', 'es', 'brócoli kimono selfi sushi'],
  ['CLDR', 'hr', 'pizza minibus'],
  ['CLDR', 'nb', 'innboks petriskål'],
  ['CLDR', 'uk', 'поліцейський'],
  ['CLDR', 'ka', 'თახვი'],
  ['CLDR', 'he', 'מוזיאון'],
  ['CLDR', 'ar', 'بيتزا غوريلا'],
  ['cspell', 'en', 'cryptocurrency clickbait livestream'],
  ['cspell', 'de', 'Federmäppchen Giraffenhälse'],
  ['cspell', 'sr', 'киропрактичар'],
  ['the most used forms', 'nb', 'noe noen poenget'],
  ['the most used forms', 'tr', 'hükümet'],
  ['Wikipedia and Dutch', 'en', 'mixtape talkshow'],
  ['other languages', 'de', 'Influencer chillen streamen'],
  ['other languages', 'es', 'emoji smoothie'],
  ['other languages', 'nb', 'internett laptop'],
  ['other languages', 'tr', 'blog karaoke'],
  ['Serbian', 'hr', 'svijetao'],
  ['the calendar', 'en', 'Monday Saturdays February Christmas'],
  ['the calendar', 'fr', 'Noël Toussaint'],
  ['the calendar', 'cs', 'Vánoce'],
  ['the letters of loanwords', 'pl', 'quiz taxi'],
])('through %s, %s has %s', async (_source, id, words) => {
  const dictionary = await source.open(id);
  for (const word of words.split(' ')) {
    const checked = await checkWord(dictionary, { word, listOnly: true }, facts);
    expect([word, checked.exists]).toEqual([word, true]);
  }
});

test.each([
  ['en', 'lmao ttyl lxxxii geog playstation discours finland'],
  ['de', 'Tokio Hannover Kevin helpen'],
  ['es', 'italia rusia hahaha nation garnering http'],
  ['nl', 'londen strict'],
  ['it', "shakespeare dell'autobus"],
  ['hr', 'xbox york'],
  ['nb', 'joe zoe'],
])('the wider sources bring %s none of: %s', async (id, words) => {
  const dictionary = await source.open(id);
  for (const word of words.split(' ')) {
    const checked = await checkWord(dictionary, { word, listOnly: true }, facts);
    expect([word, checked.exists]).toEqual([word, false]);
  }
});

test.each([
  ['hr', 'vlak kruh', 'hiljada voz bioskop komšija sretni'],
  ['sr', 'воз хиљада', 'ријешити кратки'],
  ['de', 'fliegen haus gesundheit', 'geflogen ging wären aufzugeben männer länger früchte'],
  ['nl', 'sleutel verhuizen', 'gestolen jaag hoeveelheden'],
  ['es', 'hablar casa', 'trabajado queda pares'],
  ['it', 'parlare nave', 'aiutato preso disse sareste'],
  ['sv', 'kniv dansa', 'säg försvann deltog'],
  ['pl', 'bilet', 'najwyższy'],
  ['ka', 'წიგნი', 'წიგნები'],
  ['da', 'ansigt', 'trækker ramt'],
  ['nb', 'helikopter', 'huden skyter ble forsvunne'],
  ['cs', 'slovo', 'pomozte jedu nalezen'],
  ['uk', 'думати', 'знать глибше'],
  ['tr', 'yumurta', 'söyle yaşayan kazandık göze'],
  ['he', 'חתול', 'ילדימ דלתות'],
  ['ar', 'فندق', 'ابواب مفاتيح'],
  ['mt', 'kelb', 'pet irġiel'],
  ['en', 'hope', 'sally peter'],
])('%s deals %s, and none of: %s', async (id, dealt, others) => {
  const lexicon = String(await (await source.open(id)).lexicon());
  const mayPick = (word) => new RegExp(`^${word}\\t\\d\\t1$`, 'm').test(lexicon);
  expect(`${dealt} ${others}`.split(' ').filter(mayPick).join(' ')).toBe(dealt);
});

test('no Serbian word is an everyday one in Croatian, so Ghost heads for none', async () => {
  const lines = String(await (await source.open('hr')).lexicon()).split('\n');
  const rarities = new Map(lines.map(parseLexiconLine).map((one) => [one.letters, one.rarity]));
  const words = ['vlak', 'kruh', 'kuća', 'hiljada', 'voz', 'bioskop', 'komšija'];
  expect(words.filter((word) => rarities.get(word) <= maxCommonRarity)).toEqual(words.slice(0, 3));
});

test('a medical term has its medical meaning', async () => {
  const checked = await checkWord(await source.open('en-medical'), { word: 'stroke' }, facts);
  expect(checked.definition).toMatch(/blood vessel/);
});

test('a language that is dropped for others still answers what it was asked', async () => {
  const asked = ['es', 'it', 'hr'].map(async (id) => {
    const [word] = cases[id].accepted.split(/[ =]/);
    return (await checkWord(await source.open(id), { word }, facts)).exists;
  });
  expect(await Promise.all(asked)).not.toContain(false);
});
