// Collects all that one caller can get of a challenge. It goes through the table of routes, so a new
// route is asked without anybody having to think of it.
import { topics } from '@reverse-hangman/shared/routes/api';
import { visitor } from './players';
import { watch } from './sockets';

const routes = topics.flatMap((topic) => Object.entries(topic.routes));

/** They would end the caller's own session. The socket is listened to apart. */
const neverAsked = [
  'DELETE /sessions/current',
  'PUT /accounts/me/password',
  'DELETE /accounts/me',
  'GET /live',
];

/** With these, a party's host would end the word, as is their right. */
export const hostsRights = [
  'POST /challenges/:code/next',
  'POST /challenges/:code/reveal',
  'POST /challenges/:code/end',
  'PATCH /challenges/:code',
  'DELETE /challenges/:code',
  'DELETE /challenges/:code/players/:playerId',
  'DELETE /rooms/:code/players/:playerId',
];

function valuesOf(name, path, { code, roomCode, gameIds, playerIds, kind }) {
  const values = {
    'challenges code': [code],
    'challenges playerId': playerIds,
    'rooms code': [roomCode ?? code],
    'rooms playerId': playerIds,
    'games id': gameIds,
    'history id': gameIds,
    'players id': playerIds,
    'friends id': playerIds,
    'blocks id': playerIds,
    'dictionaries id': ['en', code],
    'notices id': [code],
    'invitations id': [code],
    'puzzles id': [code],
    'puzzles playerId': playerIds,
    'push id': [code],
    'tournaments code': [code],
    'tokens id': [code],
    'site name': [code],
    'admin id': playerIds,
  }[`${path.split('/')[1]} ${name}`];
  if (!values && name !== 'kind') throw new Error(`Say what to try as :${name} in ${path}.`);
  // A bundled lexicon has every word, and tells nothing.
  return path === '/dictionaries/:id/words' ? [code] : (values ?? [kind]);
}

function addressesOf(path, known) {
  const [param, name] = /:(\w+)/.exec(path) ?? [];
  if (!param) return [path];
  return valuesOf(name, path, known).flatMap((value) =>
    addressesOf(path.replace(param, value), known),
  );
}

/** Every combination of those of these values that a route takes. */
function queriesOf({ query }, { kind, playerIds }) {
  const tried = {
    kind: [kind],
    player: [undefined, ...playerIds],
    format: [undefined, 'csv'],
    rows: ['games', 'rounds'],
    // The ends of a range are read from the games, and not from the totals.
    from: [undefined, new Date(Date.now() - 600_000).toISOString()],
  };
  return Object.entries(tried)
    .filter(([name]) => query && name in query.shape)
    .reduce(
      (queries, [name, values]) =>
        queries.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
      [{}],
    );
}

const subjectsOf = ({ code, roomCode, gameIds }) => [
  { challengeCode: code },
  { screenCode: code },
  ...(roomCode ? [{ roomCode }] : []),
  { rooms: true },
  { me: true },
  ...gameIds.map((gameId) => ({ gameId })),
];

function bodiesOf(call, { example }, known) {
  const { kind, code } = known;
  return (
    {
      'POST /challenges': [1, 2].map((number) => ({ kind, from: { code, words: [number] } })),
      'POST /live/polls': subjectsOf(known).map((subject) => ({ watch: [subject] })),
      'POST /accounts': [{}],
      'POST /sessions': [{}],
      'PATCH /guests/me': [{}],
      'POST /queue': [{}],
    }[call] ?? [example]
  );
}

/**
 * `known` has a challenge's `code` and `kind`, its `roomCode` if any, and the `gameIds` and `playerIds`
 * of everybody. What would change the caller's own things is aimed at the others' alone.
 */
export async function startGleaner(client, known, urlFor = () => client.url) {
  const answers = [];
  const lines = [];
  const listen = async () =>
    lines.push(await watch({ ...client, url: urlFor('/live') }, ...subjectsOf(known)));
  await listen();

  async function ask(call, route, targets) {
    const [method, path] = call.split(' ');
    for (const address of addressesOf(path, targets)) {
      const caller = visitor(urlFor(address), client.token);
      const requests = queriesOf(route, known).flatMap((query) =>
        bodiesOf(call, route, known).map((body) =>
          caller.send(method.toLowerCase(), address, body).query(query).buffer(true),
        ),
      );
      for (const { status, headers, text } of await Promise.all(requests)) {
        expect([call, status]).not.toEqual([call, 500]);
        answers.push([call, JSON.stringify(headers) + text]);
      }
    }
  }

  return {
    /** Asks every route, and begins to watch the boards that are new. */
    async glean({ ownGameId, spared = [] } = {}) {
      await listen();
      const others = {
        ...known,
        gameIds: known.gameIds.filter((id) => id !== ownGameId),
        playerIds: known.playerIds.filter((id) => id !== client.id),
      };
      for (const [call, route] of routes) {
        if (neverAsked.includes(call) || spared.includes(call)) continue;
        await ask(call, route, call.startsWith('GET') ? known : others);
      }
      const site = urlFor(`/c/${known.code}`);
      answers.push(['link', await (await fetch(`${site}/c/${known.code}`)).text()]);
      await lines.at(-1).drain();
    },

    /** The routes that have given this text away so far, be it whole or letter by letter. */
    sourcesOf(secret) {
      const bare = (text) => text.toLowerCase().replace(/[^a-z\d]/g, '');
      const heard = lines.flatMap(({ received }) => received);
      const all = [...answers, ...heard.map((message) => ['socket', JSON.stringify(message)])];
      const telling = all.filter(([, text]) => bare(text).includes(bare(secret)));
      return [...new Set(telling.map(([source]) => source))];
    },
  };
}
