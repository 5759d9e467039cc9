import { once } from 'node:events';
import { createServer } from 'node:http';
import { startPushService } from '../../../game-service/src/push/testing/push-service';
import { startProvider } from '../../../history-service/src/oidc/testing/provider';
import { admin } from '../../testing/admins';
import { command } from '../../testing/backups';
import { beginParty } from '../../testing/parties';
import { guest, visitor, word } from '../../testing/players';
import { scratchFolder, startServer, stopWithFile } from '../../testing/processes';
import { account, dial, gather } from '../../testing/sockets';
import * as adminTours from './admin-tours';
import * as challengeTours from './challenge-tours';
import * as coachTours from './coach-tours';
import * as dailyTours from './daily-tours';
import * as friendTours from './friend-tours';
import * as invitationTours from './invitation-tours';
import { createJudge, operationsOf } from './judge';
import * as tournamentTours from './tournament-tours';
import * as tokenTours from './token-tours';
import * as moderationTours from './moderation-tours';
import * as noticeTours from './notice-tours';
import * as puzzleTours from './puzzle-tours';
import * as signUpTours from './sign-up-tours';
import * as reportTours from './report-tours';
import * as siteTours from './site-tours';
import * as tours from './tours';
import * as waysInTours from './ways-in-tours';

// prettier-ignore
const allTours = [
  tours,
  tournamentTours,
  challengeTours,
  coachTours,
  noticeTours,
  tokenTours,
  signUpTours,
  adminTours,
  moderationTours,
  invitationTours,
  friendTours,
  puzzleTours,
  dailyTours,
  waysInTours,
  reportTours,
  siteTours,
];

const DATA_DIR = scratchFolder();
const pushService = await startPushService();
stopWithFile(pushService.close);
const school = await startProvider();
stopWithFile(school.close);
let url, api, judge;
beforeAll(async () => {
  ({ url } = await startServer({ DATA_DIR, PUSH_HOSTS: pushService.origin, ...school.settings }));
  school.serve(url);
  api = (await visitor(url).get('/openapi.json')).body;
  judge = createJudge(api);
});

let head;
const visit = {
  /** The same one each time. */
  admin: async () => (head ??= judge.follow(await admin(url, { DATA_DIR }))),
  pushService,
  dataDir: DATA_DIR,
  guest: async () => judge.follow(await guest(url)),
  account: async (name) => judge.follow(await account(url, name)),
  ban: (name) => command({ DATA_DIR }, 'accounts', 'ban', name),
};

/** Makes the mistakes that any route allows, and checks what the document says of its token. */
async function blunder(operation, caller) {
  const { operationId, method, path, parameters, requestBody, security, responses } = operation;
  const at = (id) => path.replace('{kind}', 'reverse-hangman').replace(/\{\w+\}/g, id);
  const [{ example } = {}] = Object.values(requestBody?.content ?? {});
  const attempt = (token, address, body = example) =>
    judge.follow(visitor(url, token)).send(method, address, body);
  const sound =
    at(caller.roomCode) +
    (parameters.some(({ name }) => name === 'player') ? '?player=somebody' : '');
  const asksForToken = async (token) =>
    /token/.test((await attempt(token, sound)).body.detail ?? '');

  expect({ operationId, reads: await asksForToken('bad'), needs: await asksForToken() }).toEqual({
    operationId,
    reads: security.length > 0 && !responses[401]['x-closed-site'],
    needs: security.length === 1,
  });

  if (security.some(({ token }) => token && !token.includes('read')))
    await attempt(caller.readToken, sound).expect(403);
  if (path.includes('{')) {
    await attempt(caller.token, at('nothing'));
    await attempt(caller.token, path.replace(/\{\w+\}/, '%E0').replace(/[{}]/g, ''));
  }
  if (parameters.some((parameter) => parameter.in === 'query')) {
    await attempt(caller.token, `${at('nothing')}?limit=0&from=never`);
  }
  if (requestBody?.content['application/json']) {
    await attempt(caller.token, at('nothing'), '{');
    await attempt(caller.token, at('nothing'), { padding: 'x'.repeat(300_000) });
  }
}

/** These need a flood, an outage, other settings, or a race that by chance draws a board that is being played. */
const unprovoked =
  /101|startProviderVisit not-found|rate-limited|internal-error|unavailable|move board-in-play|playChallenge room-full/;

test('real answers fit the document, and all that it promises is really answered', async () => {
  for (const tour of allTours.flatMap(Object.values)) await tour(visit);
  const caller = await guest(url);
  caller.roomCode = (await gather([caller])).code;
  const owner = await account(url, 'Blunderer');
  caller.readToken = (await owner.post('/tokens', { name: 'Any', scope: 'read' })).body.token;
  for (const operation of operationsOf(api)) await blunder(operation, caller);
  expect(judge.faults).toEqual([]);

  const promised = operationsOf(api).flatMap(({ operationId, responses }) =>
    Object.entries(responses).flatMap(([status, { content, ...marks }]) => {
      // The test of who may provokes these.
      if (marks['x-closed-site']) return [];
      const codes = content?.['application/problem+json']?.schema.allOf[1].properties.code.enum;
      return (codes ?? [status]).map((outcome) => `${operationId} ${outcome}`);
    }),
  );
  expect(promised.filter((one) => !judge.seen.has(one) && !unprovoked.test(one))).toEqual([]);
});

test('the answers to a flood and in an outage fit the document', async () => {
  const broken = createServer((_request, response) => response.writeHead(500).end()).unref();
  await once(broken.listen(0, '127.0.0.1'), 'listening');
  const strained = await startServer({
    RATE_LIMIT: 'on',
    DICTIONARY_API_URL: `http://127.0.0.1:${broken.address().port}`,
    UPLOADS_MAX_MB: '0',
  });
  const ada = judge.follow(await guest(strained.url));
  await ada.post('/sessions/oidc/start', {});
  await ada.post('/words/check', { word: 'rizzler' });
  await ada.attempt(await ada.start(), word('rizzler'));
  await ada.post('/dictionaries?language=en', 'planet, comet');
  for (let nth = 0; nth < 11; nth++) await ada.get('/history/export');

  expect(judge.faults).toEqual([]);
  expect([...judge.seen]).toEqual(
    expect.arrayContaining([
      'startProviderVisit not-found',
      'checkWord dictionary-unavailable',
      'move dictionary-unavailable',
      'uploadList service-unavailable',
      'exportHistory rate-limited',
    ]),
  );
});

test('a status, a code, a header or a field that differs from the document is noticed', async () => {
  const wrong = structuredClone(api);
  const answersOf = (path) => wrong.paths[path].get.responses;
  delete answersOf('/games/{gameId}')[404];
  answersOf('/history/{gameId}')[404] = answersOf('/history/{gameId}')[403];
  answersOf('/daily')[200].headers = { 'Retry-After': {} };
  wrong.components.schemas.QueueStatus.properties.status = { type: 'integer' };

  const misled = createJudge(wrong);
  const ada = misled.follow(await guest(url));
  for (const path of ['/games/nothing', '/history/nothing', '/daily', '/queue'])
    await ada.get(path);
  expect(misled.faults).toEqual([
    expect.stringMatching(/^getGame 404 is not documented/),
    expect.stringMatching(/^getFinishedGame 404 .*"allowedValues":\["forbidden"\]/),
    'listChallenges 200 lacks Retry-After',
    expect.stringMatching(/^getQueue 200 .*must be integer/),
  ]);
});

test('a field that the document lacks is noticed, however deep it lies', async () => {
  const game = await (await guest(url)).start();
  const schema = { $ref: '#/components/schemas/GameWithSteps' };
  expect(judge.faultIn(schema, game)).toBeNull();
  expect(judge.faultIn(schema, { ...game, extra: 1 })).toMatch('"unevaluatedProperty":"extra"');
  expect(judge.faultIn(schema, { ...game, view: { ...game.view, extra: 1 } })).not.toBeNull();
});

test("every kind of the socket's messages fits the document", async () => {
  const { send, receive } = api.paths['/live'].get['x-websocket'];
  const [ada, ben] = [await guest(url), await guest(url)];
  const { code } = await gather([ada, ben], { visibility: 'public' });
  const party = await beginParty([ada, ben]);
  const { gameId } = (await ada.post(`/rooms/${code}/start`)).body;
  const sent = await ada.post('/challenges', { kind: 'hangman', words: [{ word: 'clock' }] });
  const arena = await ada.post('/tournaments', { kind: 'ghost', minutes: 5 });
  const line = await dial(url);

  const subjects = [{ gameId }, { roomCode: code }, { rooms: true }, { queue: true }, { me: true }];
  const messages = [
    { type: 'hello', token: ada.token, patches: true, roomPatches: true },
    { type: 'watch', roomCode: party.roomCode },
    { type: 'watch', screenCode: party.code },
    { type: 'watch', tournamentCode: arena.body.code },
    { type: 'ping' },
    ...[...subjects, { challengeCode: sent.body.code }, { gameId: 'nothing' }].map((subject) => ({
      type: 'watch',
      ...subject,
    })),
    { type: 'move', gameId, key: 'refused', move: { type: 'bank' } },
    { type: 'move', gameId, key: 'made', move: word('clock') },
  ];
  messages.forEach(line.send);
  await line.gets({ type: 'ack' });
  await ada.post(`${party.path}/end`);
  await line.gets({ type: 'room-patch' });
  await ben.post(`/games/${gameId}/reactions`, { reaction: 'wow' });
  await ben.play({ id: gameId }, { type: 'resign' });
  await line.gets({ type: 'room', room: { status: 'lobby' } });
  for (const player of [ben, ada])
    await player.send('delete', `/rooms/${code}/players/${player.id}`);
  await line.gets({ type: 'room-closed' });

  expect(messages.map((message) => judge.faultIn(send, message)).filter(Boolean)).toEqual([]);
  expect(line.received.map((one) => judge.faultIn(receive, one)).filter(Boolean)).toEqual([]);
  const types = api.components.schemas.ServerMessage.oneOf.map(
    ({ properties }) => properties.type.const,
  );
  expect(new Set(line.received.map(({ type }) => type))).toEqual(new Set(types));
});
