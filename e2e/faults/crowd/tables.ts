// The ways in which players come to a game. Each table plays one after another.
import { newGuest } from './player';
import { play } from './play';
import { answerOf, isOutage, persist } from './rest';
import { boardId } from './scripts';

const settings = {
  'reverse-hangman': { rounds: 2, moveSeconds: 600 },
  'rock-paper-scissors': { moveSeconds: 600 },
  ghost: { rounds: 1, moveSeconds: 600 },
  hangman: {},
  hashi: { boardId, playForPlaces: false },
};

export const withoutRoom = (kind, opponent) => async (world, roll) => {
  const player = await newGuest(world, roll);
  const request = { kind, opponent, level: 'easy', settings: settings[kind] };
  return async () => {
    const { id } = await player.ask('POST', '/games', request);
    await play(id, [player], world, roll);
  };
};

/** A start has no key, so one whose answer was lost is looked up before it is asked for again. */
async function begin([host, guest], request, { signal }) {
  const { code } = await host.ask('POST', '/rooms', request);
  await guest.ask('POST', `/rooms/${code}/players`, {});
  const outcome = await persist(async () => {
    const room = await host.call('GET', `/rooms/${code}`);
    return room.code || room.answer.gameId ? room : host.call('POST', `/rooms/${code}/start`);
  }, signal);
  return answerOf(outcome, `The start of room ${code}`).gameId;
}

export const inRoom = (kind, more, script) => async (world, roll) => {
  const players = [await newGuest(world, roll), await newGuest(world, roll)];
  const request = { kind, settings: { ...settings[kind], ...more } };
  return async () => play(await begin(players, request, world), players, world, roll, script);
};

export const shortClockSeconds = 3;

const withoutMoves = inRoom('rock-paper-scissors', { moveSeconds: shortClockSeconds }, () => null);

/** Who plays against a short clock neither stands in line nor thinks for long. */
export const promptly = (world) => ({ ...world, inTurn: (job) => job(), think: world.idle });

/** Nobody moves here, so that there is always a clock about to run out. */
export const dawdling = (world, roll) => withoutMoves(promptly(world), roll);

/** Null once the crowd goes home. An outage may lose the place, which is then taken again. */
async function waitForMatch(account, world) {
  for (;;) {
    const { status, gameId } = await account.ask(world.isOpen ? 'GET' : 'DELETE', '/queue');
    if (status === 'matched' || (status === 'idle' && !world.isOpen)) return gameId;
    if (status === 'idle') {
      const outcome = await account.call('POST', '/queue', { kind: 'reverse-hangman' });
      if (!isOutage(outcome) && outcome.code !== 'already-playing') answerOf(outcome, 'The queue');
    }
    await world.idle();
  }
}

/** The first of a pair to hear of the match plays it for both. */
export function ranked(accounts) {
  const matches = new Map();
  const accountIn = ({ players }) => accounts.find(({ id }) => id === players[0].id);

  return accounts.map((account) => async (world, roll) => {
    async function playMatch(gameId) {
      const { seats } = await account.ask('GET', `/games/${gameId}`);
      await play(gameId, seats.map(accountIn), promptly(world), roll);
    }
    return async () => {
      const gameId = await waitForMatch(account, world);
      if (gameId === null) return;
      if (!matches.has(gameId)) matches.set(gameId, playMatch(gameId));
      await matches.get(gameId);
    };
  });
}
