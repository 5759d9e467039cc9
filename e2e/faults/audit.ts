import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { answerOf, call } from './crowd/rest';
import { listedWords, unlistedStem } from './crowd/scripts';
import { shortClockSeconds } from './crowd/tables';
import { lives } from './hosting/programs';
import { hasShortClock } from './strike';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const sortedIds = (games) => games.map(({ id }) => id).sort();

async function undelivered(url) {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(/^rh_outbox_undelivered\S* (\S+)$/m.exec(metrics)[1]);
}

/** The tests that hold the clients' ledger against history's API, once the last fault is over. */
export function audit(theCrowd, { blackouts, leastGames }) {
  let ledger, accounts, urls, goHome;
  beforeAll(() => void ({ ledger, accounts, urls, goHome } = theCrowd()));

  const played = () => [...ledger.games.values()].map(({ game }) => game);
  const gamesOf = ({ id }) =>
    played().filter(({ seats }) => seats.some((team) => team.players[0]?.id === id));
  const recorded = new Map();

  const read = async (path, token) =>
    answerOf(await call(urls.historyUrl, 'GET', path, { token }), path);

  async function readAll(path, token, cursor = '') {
    const { items, next } = await read(`${path}limit=100${cursor}`, token);
    return next ? [...items, ...(await readAll(path, token, `&cursor=${next}`))] : items;
  }

  test('every game ends, every socket shows that end, and no client is refused', async () => {
    // A kill empties a queue that is in memory, so an account may still wait for its first match.
    await ledger.until('a match for each account, and a second for one', () => {
      const counts = accounts.map((account) => gamesOf(account).length);
      return Math.min(...counts) > 0 && Math.max(...counts) > 1;
    });
    await ledger.until('enough games', () => played().length > leastGames);
    await goHome();
    expect(ledger.complaints).toEqual([]);
    expect(played().filter(({ status }) => status !== 'over')).toEqual([]);
    expect(played().filter(({ result }) => result.reason === 'called-off')).toEqual([]);
  });

  test('the outbox empties', async () => {
    for (const url of urls.gameUrls)
      await eventually(async () => expect(await undelivered(url)).toBe(0));
  });

  test('history has each acknowledged move once, in order, and no other', async () => {
    const unread = [...ledger.games.keys()];
    const reader = async () => {
      for (let id; (id = unread.pop());) recorded.set(id, await read(`/history/${id}`));
    };
    await Promise.all(Array.from({ length: 8 }, reader));

    // Two players may move at once, so only each one's own order is known.
    const byPlayer = (moves) =>
      moves
        .filter(({ playerId }) => playerId !== null)
        .map(({ playerId, move }) => ({ playerId, move }))
        .sort((one, other) => one.playerId.localeCompare(other.playerId));
    for (const [id, { game, moves }] of ledger.games) {
      const { result, moves: kept } = recorded.get(id);
      expect({ id, result, version: kept.length, moves: byPlayer(kept) }).toEqual({
        id,
        result: game.result,
        version: game.version,
        moves: byPlayer(moves),
      });
    }
  });

  test('each game is listed once, and counted once', async () => {
    const ranked = played().filter((game) => game.ranked);
    expect(sortedIds(await readAll('/history?'))).toEqual(sortedIds(ranked));

    for (const kind of new Set(played().map((game) => game.kind))) {
      const days = await readAll(`/stats/summary?kind=${kind}&`);
      expect([kind, sum(days.map(({ games }) => games))]).toEqual([
        kind,
        played().filter((game) => game.kind === kind).length,
      ]);
    }
    const rounds = played()
      .filter(({ kind }) => kind === 'reverse-hangman')
      .flatMap(({ view, seats }) => view.rounds.filter((one) => !seats[one.guesser].computer));
    expect(sum((await readAll('/stats/outcomes?')).map(({ count }) => count))).toBe(
      rounds.filter(({ outcome }) => outcome !== null).length,
    );
  });

  test('each ranked game has moved both ratings once, each from where the last one left it', async () => {
    for (const { id } of accounts) {
      const own = gamesOf({ id });
      const [{ kind }] = own;
      const changes = (await readAll(`/players/${id}/ratings/${kind}?`)).reverse();
      const chain = [1500, ...changes.map(({ rating }) => rating)];

      expect(changes.map(({ gameId }) => gameId).sort()).toEqual(sortedIds(own));
      expect(changes.map(({ before }) => before)).toEqual(chain.slice(0, -1));
      expect((await read(`/players/${id}`)).ratings[kind]).toMatchObject({
        games: own.length,
        rating: chain.at(-1),
      });
    }
  });

  test('nobody loses time through an outage, and clocks run again after it', () => {
    const late = [...recorded.values()].filter(({ kind, moves, result }) =>
      kind === 'hashi'
        ? result.reason !== 'solved'
        : moves.some(({ move }) => move.type === 'timeout'),
    );
    expect(sortedIds(late)).toEqual(sortedIds(played().filter(hasShortClock)));

    expect(blackouts).not.toEqual([]);
    for (const { gameIds, endedAt } of blackouts) {
      const timeLeft = gameIds.map((id) => Date.parse(recorded.get(id).finishedAt) - endedAt);
      expect(Math.min(...timeLeft)).toBeGreaterThanOrEqual(shortClockSeconds * 1000);
    }
  });

  test('no process has died by itself, and no log holds a secret word', () => {
    const dead = lives.filter(({ hasEnded, wasKilled }) => hasEnded && !wasKilled);
    expect(dead.map(({ name, handle }) => `${name}: ${handle.stderr.slice(-2000)}`)).toEqual([]);

    const lines = lives.flatMap(({ handle }) => (handle.stdout + handle.stderr).split('\n'));
    const secret = new RegExp([...listedWords, unlistedStem].join('|'), 'i');
    expect(lines.length).toBeGreaterThan(played().length);
    expect(lines.filter((line) => secret.test(line))).toEqual([]);
  });
}
