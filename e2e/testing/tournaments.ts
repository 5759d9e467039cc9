import { eventually } from '@reverse-hangman/shared/node/testing/kit';

/** An arena that the first player hosts, and that all have joined. */
export async function openArena(players, terms) {
  const request = { kind: 'reverse-hangman', minutes: 30, ...terms };
  const { code } = (await players[0].post('/tournaments', request).expect(201)).body;
  const path = `/tournaments/${code}`;
  for (const player of players) await player.post(`${path}/players`).expect(200);
  return { code, path };
}

/** Polls as a program would, until the player has a game other than `last`. */
export const nextGameOf = (player, path, last) =>
  eventually(async () => {
    const { gameId } = (await player.get(path).expect(200)).body.you;
    expect([null, last?.id]).not.toContain(gameId);
    return player.game(gameId);
  });
