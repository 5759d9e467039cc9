import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { clockAhead } from '../testing/clock';
import { beginParty } from '../testing/parties';
import { guesses, guest } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { watch } from '../testing/sockets';

test('a party outlives kill -9 during a word and while it ends, and loses neither time nor a result', async () => {
  const env = { DATA_DIR: scratchFolder() };
  let server = await startServer(env);
  const everybody = await Promise.all(Array.from({ length: 61 }, () => guest(server.url)));
  const [host, ...players] = everybody;
  async function restart(aheadMs) {
    await server.kill('SIGKILL');
    server = await startServer({ ...env, ...clockAhead(aheadMs) });
    for (const player of everybody) player.url = server.url;
  }

  const party = await beginParty(everybody, { party: { source: 'players', wordSeconds: 600 } });
  const { path } = party;
  const given = (await host.post(`${path}/words`, { word: 'clock' }).expect(200)).body;
  const boards = await Promise.all(players.map(party.board));
  const solved = await Promise.all(
    players.slice(0, 10).map((one, at) => one.play(boards[at], guesses('zclok'))),
  );

  const hourMs = 3_600_000;
  await restart(hourMs);
  await eventually(async () => {
    const { phase, deadline } = (await party.read(host)).party;
    expect(phase).toBe('guessing');
    expect(Date.parse(deadline) - Date.parse(given.party.deadline)).toBeGreaterThanOrEqual(hourMs);
  });

  // The first board that is ended sets off the kill.
  const lines = await Promise.all(
    players.slice(10).map((one, at) => watch(one, { gameId: boards[at + 10].id })),
  );
  const ended = Promise.any(
    lines.map(
      ({ socket }) =>
        new Promise((resolve) =>
          socket.on('message', (text) => /"status":"over"/.test(text) && resolve()),
        ),
    ),
  );
  const unanswered = host.post(`${path}/next`, { after: 1 }).catch(() => undefined);
  await ended;
  await restart(hourMs);
  await unanswered;

  await party.reaches({ phase: 'choosing', number: 2 });
  const { items } = (await host.get(`${path}/results?limit=100`)).body;
  const { lives } = solved[0].view;
  expect(items.map(({ points }) => points)).toEqual([
    ...Array(10).fill(lives),
    ...Array(51).fill(0),
  ]);
  expect(items.filter(({ played }) => played === 1)).toHaveLength(60);
  for (const [at, { id }] of boards.entries())
    await eventually(() => players[at].get(`/history/${id}`).expect(200));
});
