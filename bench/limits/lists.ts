import { limits } from '@reverse-hangman/shared/limits';
import { seededRandom } from '../../game-service/src/games/random';
import type { Scenario } from './trial';

const longest = (start: string): string => start.padEnd(limits.wordLength, 'ea');

export const words: Scenario = async (trial) => {
  const api = await trial.guest();
  await trial.time('the longest word, in six languages not yet loaded', async () => {
    for (const dictionary of ['en', 'de', 'fr', 'uk', 'tr', 'he'])
      await api('POST /words/check', { body: { word: longest('x'), dictionary } });
  });
  await trial.time('a body of 16 KB, nested all the way', async () => {
    const depth = limits.bodyBytes / 2;
    const body = '['.repeat(depth) + ']'.repeat(depth);
    await fetch(`${trial.server.url}api/v1/words/check`, { method: 'POST', body });
  });
  await trial.time('a first start against expert, in English and Portuguese', async () => {
    const game = {
      kind: 'reverse-hangman',
      opponent: 'computer',
      level: 'expert',
      seat: 1,
    } as const;
    for (const dictionary of ['en', 'pt'])
      await api('POST /games', { body: { ...game, settings: { dictionary } } });
  });
  await trial.time('the OpenAPI document', () =>
    fetch(`${trial.server.url}api/v1/openapi.json`).then((answer) => answer.arrayBuffer()),
  );
};

/** Short words, so that there are as many as fit. */
function largestList(): Blob {
  const random = seededRandom(1);
  const letter = (): string => String.fromCharCode(97 + Math.floor(26 * random()));
  const line = (): string => `${Array.from({ length: 6 }, letter).join('')}\n`;
  return new Blob([Array.from({ length: Math.floor(limits.uploadBytes / 7) }, line).join('')]);
}

export const lists: Scenario = async (trial) => {
  const api = await trial.guest();
  const file = largestList();
  const options = { name: 'Large', language: 'en' } as const;
  await trial.time('an 8 MB list: preview', () =>
    api('POST /dictionaries/preview', { body: file, query: options }),
  );
  const { id } = await trial.time('… upload', () =>
    api('POST /dictionaries', { body: file, query: options }),
  );
  const text = await trial.time('… its words', () =>
    api.bytes('GET /dictionaries/:id/words', { id }),
  );
  const [word] = Buffer.from(text).toString().split('\n', 1);
  const settings = { dictionary: id };
  await trial.time('… a first letter in Ghost', async () => {
    const game = await api('POST /games', { body: { kind: 'ghost', opponent: 'local', settings } });
    await api('POST /games/:id/moves', {
      id: game.id,
      body: { type: 'letter', letter: 'a' },
      key: 'first',
    });
  });
  await trial.time("… the villain's game", async () => {
    const game = await api('POST /games', {
      body: {
        kind: 'hangman',
        opponent: 'computer',
        level: 'expert',
        settings: { ...settings, guesser: 'computer' },
      },
    });
    await api('POST /games/:id/moves', { id: game.id, body: { type: 'word', word }, key: 'first' });
  });
  await trial.time('… deleting it', () => api('DELETE /dictionaries/:id', { id }));
};
