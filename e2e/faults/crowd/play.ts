import { openLine } from './line';
import { answerOf, call, persist } from './rest';
import { listedWords, nextMove } from './scripts';

/** Sends one move under one key until it is answered, and gives the outcome. */
function send({ player, line }, { gameId, key, move }, { ledger, inTurn, signal }) {
  let attempts = 0;
  async function attempt() {
    const flight = { url: line?.url ?? player.nextUrl() };
    const { token } = player;
    ledger.inFlight.add(flight);
    const outcome = await (line?.move(key, move) ??
      call(flight.url, 'POST', `/games/${gameId}/moves`, { token, key, body: move }));
    ledger.inFlight.delete(flight);
    if (outcome.code) ledger.note(outcome.code);
    else if (attempts > 0) ledger.note('move that had failed');
    attempts++;
    return outcome;
  }
  return persist(async () => {
    await line?.dialled;
    return inTurn(attempt);
  }, signal);
}

/** Plays a game to its end for all of its players, some over REST and some over sockets. */
export async function play(gameId, players, world, roll, script = nextMove) {
  const { ledger } = world;
  const look = () => players[0].ask('GET', `/games/${gameId}`);
  const entry = { game: await look(), moves: [] };
  ledger.games.set(gameId, entry);

  const length = 1 + roll(5);
  const seats = players.map((player) => ({
    player,
    seat: entry.game.seats.findIndex((team) => team.players[0]?.id === player.id),
    line: roll(2) === 0 ? openLine(player, gameId, world) : null,
    made: 0,
    last: null,
  }));
  let keys = 0;

  async function act(sitter) {
    const { player, seat, made } = sitter;
    const move = script({ game: entry.game, seat, made, length, roll });
    if (!move) return null;
    const request = { gameId, key: `move-${keys++}`, move };

    // A double click, whose twin goes over REST and so may reach another replica first.
    const twin = move.type !== 'word' && roll(10) === 0 && send({ player }, request, world);
    const outcomes = await Promise.all([send(sitter, request, world), twin || []].flat());
    const isUnlisted = move.type === 'word' && !listedWords.includes(move.word);
    if (isUnlisted && outcomes[0].code === 'dictionary-unavailable') return null;

    const what = `${JSON.stringify(move)} in ${gameId}`;
    const answers = outcomes.map((outcome) => answerOf(outcome, what));
    entry.moves.push({ playerId: player.id, move });
    Object.assign(sitter, { made: made + 1, last: request });
    ledger.note('move');
    if (move.type === 'word') ledger.note(isUnlisted ? 'unlisted word' : 'listed word');
    if (answers[0].status === 'over') ledger.emit('finish');
    return answers[0];
  }

  try {
    while (entry.game.status === 'playing') {
      const strikes = ledger.count('strike');
      await world.think(roll);
      const onTurn = seats.filter(({ seat }) => entry.game.toMove.includes(seat));
      const before = entry.game.version;
      const answers = await Promise.all(onTurn.map(act));
      const told = Math.max(before, ...answers.map((answer) => answer?.version ?? 0));
      entry.game = await look();
      if (entry.game.version < told)
        throw new Error(`${gameId} was acknowledged at ${told}, and is at ${entry.game.version}.`);
      if (entry.game.version === before) await world.idle();

      // The key of a move that was stored before a fault must still be known after it.
      const stale = ledger.count('strike') > strikes && seats.find(({ last }) => last);
      if (stale) answerOf(await send(stale, stale.last, world), `A repeat in ${gameId}`);
    }
    ledger.note('finished game');
    if (entry.game.ranked) ledger.note('ranked game');

    const { version } = entry.game;
    for (const { line } of seats.filter(({ line }) => line)) {
      await ledger.until(`a socket to show the end of ${gameId}`, () => line.version === version);
      ledger.note('watcher at the end');
    }
  } finally {
    for (const { line } of seats) line?.close();
  }
}
