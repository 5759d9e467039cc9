import { namedTexts } from './named-texts.js';

const lives = { lives_one: 'a life', lives_other: 'lives' };
const roles = { guesser: 'guesses', wordmaster: 'chose' };
const texts = { board: { ...lives, livesLost: 'lost' }, match: { roles }, crash: { title: 'Oh' } };

test.each([
  ['t("board.lives", { count })', { board: lives }],
  ['t(`match.roles.${isOwn ? `guesser` : `wordmaster`}`)', { match: { roles } }],
  ['t(`${trouble}.title`)', { crash: { title: 'Oh' } }],
  ['`${t(`board.livesLost`)}.`', { board: { livesLost: 'lost' } }],
  ['go("board", `${major}.${minor}`, match.roles.guesser)', {}],
])('%s names %j', (code, named) => {
  expect(namedTexts(texts, code)).toEqual(named);
});
