// Players, games and rooms for a page to show, made through the API: far quicker than by clicks.
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest } from '../../../e2e/testing/players';
import { begin, gather, guests } from '../../../e2e/testing/sockets';

export { guesses, guest, visitor, word } from '../../../e2e/testing/players';
export { serveHere } from '../../../e2e/testing/server';
export { account } from '../../../e2e/testing/sockets';

/** That of every `account`. */
export const password = 'long enough';

/** A name as it stands in a sentence: between the marks that isolate its direction. */
export const named = (name: string) => `\u2068${name}\u2069`;

/** Guesses for the word *clock*, named for where they lead. */
export const clock = {
  goalUnhurt: 'abdefghijmnpqrstuvw',
  goalHurt: 'zoabdefghijmnwxycvt',
  tiebreak: 'abdefghijmnpqrstclo',
  hanged: 'clo',
};

/** What the browser of a player holds, once they have chosen their name. */
export const storageOf = ({ token, id, name, guest }) => ({
  'reverse-hangman:session': JSON.stringify({ token, player: { id, name, guest } }),
  'reverse-hangman:named-guest': JSON.stringify(id),
});

/** A new guest's match on one device, after these moves. */
export async function localMatch(url: string, moves = [], settings = {}) {
  const player = await guest(url, 'Ann');
  const game = await player.play(await player.start({ settings }), moves);
  return { player, game, path: `/games/${game.id}` };
}

/** New guests in a private room of the first. They join teams 1 and 2 by turns. */
export async function lobby(url: string, names: string[], options?) {
  const players = await guests(url, ...names);
  const { code } = await gather(players, options);
  return { players, code, path: `/rooms/${code}` };
}

/** As `lobby`, with the game begun. No clock runs out within a test, unless `settings` say so. */
export async function onlineMatch(url: string, names: string[], settings = {}) {
  const players = await guests(url, ...names);
  const { room, game } = await begin(players, {
    settings: { rounds: 2, moveSeconds: 120, ...settings },
  });
  return { players, game, code: room.code, path: `/games/${game.id}` };
}

export async function joinByApi(url: string, code: string, name: string) {
  const player = await guest(url, name);
  await player.post(`/rooms/${code}/players`).expect(200);
  return player;
}

/** Waits until history has a game, and gives it as it is kept there. */
export const recorded = (player, { id }) =>
  eventually(async () => (await player.get(`/history/${id}`).expect(200)).body);
