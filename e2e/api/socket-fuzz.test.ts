import { jest } from '@jest/globals';
import { serverMessageSchema } from '@reverse-hangman/shared/contracts/live';
import { limits } from '@reverse-hangman/shared/limits';
import {
  awkwardText,
  cases,
  fuzzTimeoutMs,
  mutatedText,
} from '@reverse-hangman/shared/node/testing/fuzz';
import { problemStatuses } from '@reverse-hangman/shared/problems';
import fc from 'fast-check';
import { manglers } from '../testing/mangled';
import { guesses, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { begin, dial, guests, watch } from '../testing/sockets';

jest.setTimeout(fuzzTimeoutMs);

const server = await serveHere();
const [ada, ben, eve] = await guests(server.url, 'Ada', 'Ben', 'Eve');
const others = await begin([ada, ben], { settings: { moveSeconds: 600 } });

const bridge = { type: 'bridge', from: [0, 0], to: [2, 0], count: 1 };
const rock = { type: 'throw', hand: 'rock', seat: 0 };
const champion = { type: 'champion', seat: 0, playerId: eve.id };
const [guess] = guesses('z');
const atTheGoal = [word('clock'), guesses('abdefghijmnpqrstuvw')];
const tied = [word('clock'), guesses('clabdefghijmnpqrsto')];

/** A game, the moves that lead to a position in it, and the moves that are mangled there. */
const positions = [
  ['reverse-hangman', 'local', {}, [], [word('clock'), { type: 'resign' }]],
  ['reverse-hangman', 'local', {}, [word('clock')], [guess, { type: 'bank' }]],
  ['reverse-hangman', 'local', {}, atTheGoal, [{ type: 'continue' }, { type: 'bank' }]],
  ['hangman', 'none', { powerUps: true }, [], [guess, { type: 'box', box: 1 }]],
  ['hangman', 'computer', { guesser: 'computer' }, [], [word('clock')]],
  ['ghost', 'local', {}, [], [{ type: 'letter', letter: 'c' }]],
  ['rock-paper-scissors', 'local', {}, [], [rock]],
  ['odds-and-evens', 'local', {}, [], [{ type: 'show', fingers: 1, seat: 1 }]],
  ['hashi', 'none', { boardId: '3x3m2:2a2c2a2' }, [], [bridge, { type: 'hint', marks: [bridge] }]],
  ['reverse-hangman', 'local', {}, tied, [{ type: 'tiebreak', seat: 0, move: rock }, champion]],
];

/** Sends frames, and gives what came of them once a further message is answered or the socket closed. */
async function exchange(line, ...frames) {
  const answered = new Promise((resolve) =>
    line.socket.on('message', function look(text) {
      if (JSON.parse(text).key !== 'the end') return;
      line.socket.off('message', look);
      resolve(null);
    }),
  );
  for (const { data, binary = false } of frames) line.socket.send(data, { binary });
  line.send({ key: 'the end' });
  const closeCode = await Promise.race([answered, line.closed]);

  const answers = line.received.splice(0).filter(({ key }) => key !== 'the end');
  for (const answer of answers) {
    serverMessageSchema.parse(answer);
    if (answer.type === 'error') expect(problemStatuses[answer.code]).toBeLessThan(500);
  }
  return { answers, closeCode };
}

let bystander;
beforeEach(async () => {
  bystander = await watch(ada, { gameId: others.game.id });
});

async function checkOthersUntouched() {
  await bystander.drain();
  const news = bystander.received.filter(({ type }) => type !== 'presence' && type !== 'pong');
  expect(news).toMatchObject([{ type: 'game', game: { version: 0 } }]);
  expect(await ada.game(others.game.id)).toMatchObject({ version: 0, view: others.game.view });
  expect(server.log).not.toMatch(/"level":"(error|fatal)"/);
}

test('any frames, in any order, get a known answer or close only their own socket', async () => {
  const gameId = others.game.id;
  const message = fc.constantFrom(
    { type: 'hello', token: eve.token },
    { type: 'hello' },
    { type: 'watch', gameId },
    { type: 'unwatch', gameId },
    { type: 'watch', roomCode: others.room.code },
    { type: 'watch', rooms: true },
    { type: 'watch', queue: true },
    { type: 'move', gameId, key: 'k', move: { type: 'resign', seat: 0 } },
    { type: 'ping' },
  );
  const text = message.map((one) => JSON.stringify(one));
  const frame = fc.record({
    data: fc.oneof(
      { weight: 3, arbitrary: text },
      { weight: 6, arbitrary: fc.tuple(message, manglers).map(([one, mangle]) => mangle(one)) },
      { weight: 3, arbitrary: mutatedText(text, awkwardText) },
      fc.oneof(fc.json(), fc.uint8Array(), fc.constant(' '.repeat(limits.socketMessageBytes + 1))),
    ),
    binary: fc.boolean(),
  });

  await fc.assert(
    fc.asyncProperty(fc.array(frame, { maxLength: 10 }), fc.boolean(), async (frames, greets) => {
      const line = await dial(server.url);
      if (greets) line.send({ type: 'hello', token: eve.token });
      const { answers, closeCode } = await exchange(line, ...frames);
      line.socket.terminate();
      // Beside an open socket: text that is not UTF-8, a frame that is too large, a bad token.
      expect([null, 1007, 1009, 4401]).toContain(closeCode);
      expect(answers.filter(({ type }) => type === 'ack')).toEqual([]);
    }),
    cases(100),
  );
  await checkOthersUntouched();
});

test.each(positions)(
  'a mangled move in %s is made once, or refused and changes nothing (%#)',
  async (kind, opponent, settings, opening, moves) => {
    const line = await watch(eve);
    line.received.length = 0;
    let before = null;

    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...moves), manglers, async (move, mangle) => {
        before ??= await eve.play(await eve.start({ kind, opponent, settings }), ...opening);
        const data = `{"type":"move","gameId":"${before.id}","key":"k","move":${mangle(move)}}`;
        const { answers } = await exchange(line, { data }, { data });
        const after = await eve.game(before.id);

        expect(answers).toEqual([answers[0], answers[0]]);
        if (answers[0].type === 'error') return expect(after).toEqual(before);
        expect(answers[0]).toEqual({ type: 'ack', key: 'k', version: after.version });
        expect(after.version).toBeGreaterThan(before.version);
        serverMessageSchema.parse({ type: 'game', game: after, now: after.startedAt });
        before = null;
      }),
      cases(12),
    );
    await checkOthersUntouched();
  },
);
