import { playedWordIn } from './played-word';

test.each([
  ['de', 'der Hund, -e', 'der|hund'],
  ['de', 'das Haus, ¨-er', 'das|haus'],
  ['de', 'der Lehrer, -', 'der|lehrer'],
  ['de', 'der Tisch, -(e)s, -e', 'der|tisch'],
  ['de', 'das Haus, die Häuser', 'das|haus'],
  ['de', 'der/die Angestellte', 'der/die|angestellte'],
  ['de', 'Hund, der', 'der|hund'],
  ['de', 'Hund m.', '|hund'],
  ['de', 'Schloss²', '|schloss'],
  ['de', 'etw. ausleihen', '|ausleihen'],
  ['de', 'die kalte Schulter', '|die kalte schulter'],
  ['de', 'die', '|die'],
  ['en', '(to) borrow sth.', 'to|borrow'],
  ['en', 'to give up', '|to give up'],
  ['en', 'paint v., n. A1', '|paint'],
  ['en', 'garden /ˈɡɑːdn/', '|garden'],
  ['en', 'colo(u)r', '|color'],
  ['en', 'go/went/gone', '|go'],
  ['en', 'modern art', '|modern art'],
  ['en', 'mother-in-law', '|mother-in-law'],
  ['en', 'die hard', '|die hard'],
  ['fr', 'l’eau (f.)', 'l’|eau'],
  ['fr', 'petit, -e', '|petit'],
  ['sv', 'att springa', 'att|springa'],
  ['he', 'צ׳יפס', "|צ'יפס"],
  ['en', 'yes, please', 'digit-or-sign'],
  ['en', '(noun)', 'digit-or-sign'],
  ['en', 'слива', 'foreign-letter'],
  ['en', `x${', n n'.repeat(39)}!`, 'digit-or-sign'],
  ['en', 'a'.repeat(65), 'too-long'],
])('in %s, %s gives %s', (language, text, expected) => {
  const word = playedWordIn(language)(text);
  expect(typeof word === 'string' ? word : `${word.article}|${word.spelling}`).toBe(expected);
});
