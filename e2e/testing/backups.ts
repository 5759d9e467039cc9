import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest, guesses, visitor, word } from './players';
import { root, runEntry, scratchFolder, startServer } from './processes';
import { account, gather } from './sockets';

/** Runs a command of `reverse-hangman` to its end. */
export async function command(env, ...args) {
  const handle = runEntry(['dist/cli.js', ...args], env);
  return { code: await handle.closed, stdout: handle.stdout, stderr: handle.stderr };
}

export const succeeds = (text) => ({ code: 0, stdout: expect.stringMatching(text), stderr: '' });
export const fails = (text) => ({ code: 1, stdout: '', stderr: expect.stringMatching(text) });

/** Starts a command whose standard input and output are the caller's to use. */
export const piped = (env, ...args) =>
  spawn(process.execPath, ['dist/cli.js', ...args], { cwd: root, env });

export const signIn = (url, name, password = 'long enough') =>
  visitor(url).post('/sessions', { name, password });

/** A running site that has some of everything. */
export async function busySite(settings = {}) {
  const env = { DATA_DIR: scratchFolder(), ...settings };
  mkdirSync(join(env.DATA_DIR, 'dictionaries'));
  writeFileSync(join(env.DATA_DIR, 'dictionaries/Bäume.txt'), 'birch\nmaple\nwillow\n');
  const server = await startServer(env);
  const { url } = server;
  const [ada, ben, cy] = await Promise.all([
    account(url, 'Ada'),
    account(url, 'Zoë'),
    guest(url, 'Cy 🙂'),
  ]);

  for (const player of [ada, ben]) await player.post('/queue', { kind: 'reverse-hangman' });
  const ranked = await eventually(async () => ada.game((await ada.get('/queue')).body.gameId));
  const [first, second] = ranked.yourSeats[0] === 0 ? [ada, ben] : [ben, ada];
  await first.play(ranked, word('clock'));
  await second.play(ranked, guesses('z'));
  await ben.play(ranked, { type: 'resign' });
  const finished = await cy.finish(await cy.start());
  const open = await cy.play(await cy.start(), word('clock'), guesses('zq'));
  const room = await gather([ada]);
  const upload = await ada
    .post('/dictionaries?name=Fruit', 'apple\npear\nquince\n')
    .type('text/plain')
    .expect(201);
  const put = [{ text: 'a Pear', clue: 'no apple', replaces: 'pear' }];
  await ada.send('patch', `/dictionaries/${upload.body.id}/entries`, { put }).expect(200);
  const homework = {
    kind: 'hangman',
    words: [{ word: 'zebra' }, { word: 'quartz', clue: 'Hard' }],
  };
  const { code } = (await ada.post('/challenges', homework).expect(201)).body;
  const { body: board } = await cy.post(`/challenges/${code}/games`).expect(201);
  await cy.play(board, guesses('zebra'));
  const signedOut = visitor(url, (await signIn(url, 'Ada')).body.token);
  await signedOut.send('delete', '/sessions/current').expect(204);
  await eventually(() => cy.get(`/history/${finished.id}`).expect(200));

  const views = [
    [ada, '/history?player=' + ada.id],
    [ada, `/history/${ranked.id}`],
    [ada, '/leaderboards/reverse-hangman'],
    [ada, `/players/${ben.id}`],
    [ada, `/rooms/${room.code}`, ({ body }) => [body.code, body.settings, body.hostId]],
    [ada, `/dictionaries/${upload.body.id}/words`, ({ text }) => text],
    [ada, `/dictionaries/${upload.body.id}/entries`],
    [ada, '/dictionaries/baume', ({ body }) => [body.name, body.wordCount]],
    [cy, `/history/${finished.id}`],
    [cy, `/stats/letters?player=${cy.id}`],
    [cy, `/games/${open.id}`],
    [ada, `/history/${board.id}`],
    [ada, `/challenges/${code}`, ({ body }) => body.words.map(({ word, clue }) => [word, clue])],
    [cy, `/challenges/${code}`, ({ body }) => body.you],
    [cy, `/challenges/${code}/results`],
    [cy, '/challenges', ({ body }) => body.items.map((one) => [one.code, one.played])],
  ];
  /** What the players see of all that, at a server's address. */
  const seenAt = (address) =>
    Promise.all(
      views.map(async ([{ token }, path, part = ({ body }) => body]) =>
        part(await visitor(address, token).get(path).expect(200)),
      ),
    );
  await cy.get(`/challenges/${code}`).expect(200);
  const seen = await eventually(() => seenAt(url));
  const expectSeenAt = async (address) =>
    expect(await eventually(() => seenAt(address))).toEqual(seen);

  /** Fails unless a server is this site as it was at first. Then plays the open game and the homework on. */
  async function expectAt(address) {
    await expectSeenAt(address);
    await signIn(address, 'ZOË').expect(201);
    await visitor(address, signedOut.token).get('/history').expect(401);
    const player = visitor(address, cy.token);
    await player.finish(await player.game(open.id));
    await eventually(() => player.get(`/history/${open.id}`).expect(200));

    const { body: second } = await player.post(`/challenges/${code}/games`).expect(201);
    expect((await player.play(second, guesses('quartz'))).view.word).toBe('quartz');
    const words = async () => (await player.get('/stats/words?kind=hangman')).body.items;
    expect(await words()).toEqual([]);
    const maker = visitor(address, ada.token);
    await maker.send('patch', `/challenges/${code}`, { status: 'closed' }).expect(200);
    await eventually(async () => expect(await words()).toMatchObject([{ count: 1 }, { count: 1 }]));
  }
  return { env, server, expectSeenAt, expectAt };
}

/** Plays one short game after another, in several lanes, until it is stopped. It slows down as they add up. */
async function keepPlaying(url) {
  const player = await guest(url);
  const [begun, ended] = [[], []];
  let playing = true;
  const lanes = Array.from({ length: 4 }, async () => {
    while (playing) {
      await setTimeout(begun.length);
      const game = await player.start();
      begun.push(game.id);
      await player.play(game, word('clock'), { type: 'resign' });
      ended.push(game.id);
    }
  });
  await eventually(() => expect(ended.length).toBeGreaterThan(4));
  const endedBefore = [...ended];

  return {
    async stop() {
      playing = false;
      await Promise.all(lanes);
    },
    /** Each game is in the history once, or is still being played, or began after the backup. */
    async expectAt(address) {
      const restored = visitor(address, player.token);
      const statuses = await Promise.all(
        begun.map(async (id) => (await restored.get(`/games/${id}`)).body.status),
      );
      const having = (status) => begun.filter((_, index) => statuses[index] === status);
      expect(having('over')).toEqual(expect.arrayContaining(endedBefore));

      await eventually(async () => {
        const { text } = await restored
          .get(`/history/export?format=ndjson&rows=games&player=${player.id}`)
          .buffer(true);
        const ids = text
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line).id);
        expect(ids).toEqual(expect.arrayContaining(having('over')));
        expect(ids.filter((id) => having('playing').includes(id))).toEqual([]);
        expect((await restored.get(`/stats/record?player=${player.id}`)).body.games).toBe(
          ids.length,
        );
      });
    },
  };
}

/** Backs a site up while games end in it, and restores that into another, which has started once. */
export async function carry(site, target) {
  const file = join(scratchFolder(), 'site.backup');
  const env = { DATA_DIR: scratchFolder(), ...target };
  const fresh = await startServer(env);
  const load = await keepPlaying(site.server.url);
  expect(await command(site.env, 'backup', file)).toEqual(
    succeeds(/^Backed up .* 2 accounts, .* 2 word lists\.\n$/),
  );
  await load.stop();

  expect(await command(env, 'restore', file)).toEqual(fails(/is using .*; stop it first\.\n$/));
  await fresh.kill();
  expect(await command(env, 'restore', file)).toEqual(succeeds(/^Restored the backup of /));
  const server = await startServer(env);
  await load.expectAt(server.url);
  return { file, env, server };
}
