import { cpSync } from 'node:fs';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { admin } from '../../testing/admins';
import { guest, visitor } from '../../testing/players';
import { scratchFolder, startServer } from '../../testing/processes';
import { serveHere } from '../../testing/server';
import { account, dial } from '../../testing/sockets';
import { operationsOf } from '../openapi/judge';
import { outsiders, routes, sites, subjects, usually } from './table';

const rowsOf = (table) =>
  table
    .trim()
    .split('\n')
    .map((line) => {
      const [method, target, who, closed, body] = line.split(/ +/);
      const path = target.replace(/=\w+\}/g, '}').replace(/\?.*/, '');
      return { name: `${method} ${target}`, method, target, path, who, closed, body };
    });

const DATA_DIR = scratchFolder();
let api, operations, callers, games;
/** Such as "listRooms 403". */
const seen = new Set();

async function finishedGame(player) {
  const { id } = await player.play(await player.start(), { type: 'resign' });
  await eventually(() => player.get(`/history/${id}`).expect(200));
  return id;
}

// Everybody comes in while the site is open. Each mode then gets a copy of its data.
beforeAll(async () => {
  const server = await startServer({ DATA_DIR });
  const { url } = server;
  api = (await visitor(url).get('/openapi.json')).body;
  operations = operationsOf(api);
  const [g, p, b, a] = await Promise.all([
    guest(url),
    account(url, 'Ada'),
    account(url, 'Robbie', { bot: true }),
    admin(url, { DATA_DIR }),
  ]);
  const tokenFor = async (scope) => ({
    id: p.id,
    token: (await p.post('/tokens', { name: scope, scope }).expect(201)).body.token,
  });
  callers = { n: { id: g.id }, g, p, b, r: await tokenFor('read'), w: await tokenFor('play'), a };
  games = { GUESTS: await finishedGame(g), THEIRS: await finishedGame(await guest(url)) };
  await server.kill();
});

const operationOf = ({ method, path }) =>
  operations.find((one) => one.method === method.toLowerCase() && one.path === path);

async function send(url, method, address, { token }, body) {
  const response = await fetch(`${url}/api/v1${address}`, {
    method,
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    redirect: 'manual',
  });
  const text = await response.text();
  const isJson = /[/+]json/.test(response.headers.get('Content-Type')) && text;
  return {
    status: response.status,
    headers: response.headers,
    body: isJson ? JSON.parse(text) : {},
  };
}

async function request(url, row, caller) {
  const { operationId, requestBody, responses } = operationOf(row);
  const address = row.target
    .replace('{kind}', 'reverse-hangman')
    .replace(/\{\w+(?:=(\w+))?\}/g, (_match, value = 'nothing') => value)
    .replace(/ME|GUESTS|THEIRS/, (name) => games[name] ?? caller.id);
  const example = requestBody?.content['application/json']?.example;
  const body = requestBody && (row.body ? example : ['nonsense']);
  const answer = await send(url, row.method, address, caller, body);

  if ([401, 403].includes(answer.status)) {
    expect([row.name, Object.keys(responses)]).toEqual([
      row.name,
      expect.arrayContaining([`${answer.status}`]),
    ]);
    seen.add(`${operationId} ${answer.status}`);
  }
  return answer;
}

const subjectOf = ({ target }) => ({ [target]: /Id$|Code$/.test(target) ? 'nothing' : true });

/** These two give the refusal, if there is one. */
async function bySocket(line, row) {
  const before = line.all('error').length;
  line.send(
    row.method === 'WATCH'
      ? { type: 'watch', ...subjectOf(row) }
      : { type: 'move', gameId: 'nothing', key: 'any', move: { type: 'resign' } },
  );
  await line.drain();
  return line.all('error')[before] ?? {};
}

async function byPoll(url, row, caller) {
  const { body } = await send(url, 'POST', '/live/polls', caller, { watch: [subjectOf(row)] });
  return body.messages ? (body.messages.find(({ type }) => type === 'error') ?? {}) : body;
}

test('every route and every subject in the document has a row, and every row is in it', () => {
  const named = (all) => new Set(all.map(({ method, path }) => `${method.toUpperCase()} ${path}`));
  expect([...named(rowsOf(routes))].sort()).toEqual([...named(operations)].sort());

  const poll = api.paths['/live/polls'].post.requestBody.content['application/json'].schema;
  const watched = poll.properties.watch.items.anyOf.flatMap((one) => Object.keys(one.properties));
  const rows = rowsOf(subjects).filter(({ method }) => method === 'WATCH');
  expect(rows.map(({ target }) => target).sort()).toEqual(watched.sort());
});

describe.each(sites)('GUESTS=$GUESTS, PUBLIC_DATA=$PUBLIC_DATA, SIGN_UP=$SIGN_UP', (site) => {
  const reasons = [
    { off: 'guests-off', invited: 'invited-only' }[site.GUESTS],
    site.PUBLIC_DATA === 'off' && 'private-data',
  ].filter(Boolean);
  let server;
  beforeAll(async () => {
    const copy = scratchFolder();
    cpSync(DATA_DIR, copy, { recursive: true });
    server = await serveHere({ ...site, DATA_DIR: copy });
  });
  afterAll(() => server.close());

  function promised({ who, closed }) {
    const stillIn = outsiders[closed][sites.indexOf(site)];
    return usually[who].replace(/[ng]/g, (letter) => (stillIn.includes(letter) ? letter : ''));
  }

  /** The letters of those who are let in. A refusal that lacks its reason shows too. */
  async function admitted(row, ask) {
    const letters = Object.keys(callers).map(async (letter) => {
      const { code, reason } = await ask(letter);
      if (code === 'internal-error') return `(${letter} failed)`;
      if (code !== 'unauthenticated' && code !== 'forbidden') return letter;
      const isUnexplained = usually[row.who].includes(letter) && !reasons.includes(reason);
      return isUnexplained ? `(${letter} was told ${reason})` : '';
    });
    return (await Promise.all(letters)).join('');
  }

  async function faultsIn(rows, ask) {
    const faults = [];
    for (const row of rows) {
      const actual = await admitted(row, (letter) => ask(row, letter));
      if (actual !== promised(row)) faults.push(`${row.name}: "${actual}", not "${promised(row)}"`);
    }
    return faults;
  }

  test('a socket and a poll let in whom the table says', async () => {
    const lines = {};
    for (const [letter, { token }] of Object.entries(callers)) {
      lines[letter] = await dial(server.url);
      lines[letter].send({ type: 'hello', token });
    }
    const rows = rowsOf(subjects);
    expect(await faultsIn(rows, (row, letter) => bySocket(lines[letter], row))).toEqual([]);
    const watches = rows.filter(({ method }) => method === 'WATCH');
    expect(
      await faultsIn(watches, (row, letter) => byPoll(server.url, row, callers[letter])),
    ).toEqual([]);
  });

  test('nobody becomes a guest, a player or a bot unless the host allows it', async () => {
    const password = 'long enough';
    const signUp = { invite: 'invitation-needed', closed: 'sign-up-closed' }[site.SIGN_UP];
    for (const [path, body, reason] of [
      ['/guests', {}, { invited: 'code-needed', off: 'guests-off' }[site.GUESTS]],
      ['/accounts/admission', {}, signUp],
      ['/accounts', { name: 'Newcomer', password }, signUp],
      ['/accounts', { name: 'Newbot', password, bot: true }, signUp],
    ]) {
      const { status, body: answer } = await send(server.url, 'POST', path, {}, body);
      expect([path, status < 300 || status, answer.reason]).toEqual([path, !reason || 403, reason]);
      seen.add(`${operationOf({ method: 'POST', path }).operationId} ${status}`);
    }
  });

  test('other origins read the history only if it is public, and no shared cache ever does', async () => {
    for (const path of ['/history', '/stats/words', '/players?name=ad', '/leaderboards/ghost']) {
      const { status, headers } = await send(server.url, 'GET', path, callers.p);
      expect([
        path,
        status,
        headers.get('Access-Control-Allow-Origin'),
        headers.get('Cache-Control'),
      ]).toEqual([path, 200, site.PUBLIC_DATA === 'on' ? '*' : null, 'private, no-cache']);
    }
  });

  // This goes last, since its last row signs everybody out.
  test('each route lets in whom the table says', async () => {
    const rows = rowsOf(routes).filter(operationOf);
    const ask = async (row, letter) => (await request(server.url, row, callers[letter])).body;
    expect(await faultsIn(rows, ask)).toEqual([]);
  });
});

test('every answer that the document keeps for closed sites was given', () => {
  const documented = operations.flatMap(({ operationId, responses }) =>
    Object.keys(responses)
      .filter((status) => responses[status]['x-closed-site'])
      .map((status) => `${operationId} ${status}`),
  );
  expect(documented).toContain('listRooms 403');
  expect(documented.filter((one) => !seen.has(one))).toEqual([]);
});
