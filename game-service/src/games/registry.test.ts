import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';

const againstItself = `
  import { games, parseLexicon, secureRandom as random } from '@reverse-hangman/game-service/rules';

  const list = ['clock', 'house', 'planet'];
  const lexicon = parseLexicon(list.map((letters) => letters + '\\t0\\t1\\n').join(''));
  const suits = { 'reverse-hangman': 3, hangman: 3, ghost: 3 };
  const words = {
    dictionary: async (id) => ({ id, language: 'en', wordCount: 3, suits, categories: [] }),
    check: async (word) => ({ exists: true, word, offensive: false }),
    study: async (_dictionary, { kind, topic }) => games[kind].study(topic, lexicon),
    work: async (kind, task) => games[kind].work(task, random),
    isInPlay: async () => false,
  };

  async function play([kind, game]) {
    const { rules, contract } = game;
    const context = { random, now: 0, playerId: null, team: [] };
    const company = { online: false, computers: [true, true] };
    const setup = await game.toSetup(contract.settings.parse({}), words, company);
    let state = rules.start(setup.value, context);
    while (!rules.result(state)) {
      const [seat] = rules.toMove(state);
      if (seat === undefined) {
        state = rules.onTimeout(state, context);
        continue;
      }
      const study = game.studyFor?.(state);
      const studied = study && (await words.study('en', study));
      const knowledge = { level: 'hard', random, lexicon: () => lexicon, studied, recentWords: [] };
      const move = game.computerMove(rules.view(state, seat), knowledge);
      const action = await game.toAction(move, state, words);
      state = rules.play(state, seat, action.value, context).value;
    }
    return kind;
  }
  Promise.all(Object.entries(games).map(play)).then(done, fail);
`;

test('every game is played to its end with nothing but what a browser has', async () => {
  const { outputFiles } = await build({
    stdin: { contents: againstItself, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    platform: 'browser',
  });
  const web = { crypto, performance, setTimeout, clearTimeout, TextDecoder, TextEncoder };
  const played = await new Promise((done, fail) =>
    runInNewContext(outputFiles[0].text, { ...web, SharedArrayBuffer: undefined, done, fail }),
  );
  expect([...played]).toEqual([
    'reverse-hangman',
    'hangman',
    'ghost',
    'hashi',
    'rock-paper-scissors',
    'odds-and-evens',
  ]);
});
