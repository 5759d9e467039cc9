// Plays a match against the computer on the site at the address given, and fails if it cannot.
// It needs nothing but Node: node scripts/play-match.js http://127.0.0.1:3000
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * @typedef {{ phase: string, guessed: string[], tiebreak?: { kind: string } }} View
 * @typedef {{ id: string, status: string, view: View, toMove: number[], yourSeats: number[] }} Game
 */

const site = process.argv[2]?.replace(/\/$/, '');
if (!site) throw new Error("Give the site's address.");
const signal = AbortSignal.timeout(120_000);
const headers = new Headers();

/**
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @returns {Promise<Response>}
 */
const request = (path, body) =>
  fetch(site + path, {
    headers,
    signal,
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });

/**
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
async function call(path, body) {
  const answer = await request(`/api/v1${path}`, body);
  if (!answer.ok) throw new Error(`${path} answered ${answer.status}: ${await answer.text()}`);
  return /** @type {T} */ (await answer.json());
}

/**
 * @param {View} view
 * @param {number} seat
 * @returns {object}
 */
function moveIn({ phase, guessed, tiebreak }, seat) {
  if (phase === 'choosing') return { type: 'word', word: 'planet' };
  if (phase === 'deciding') return { type: 'bank' };
  if (phase === 'guessing') {
    const letter = [...'qzxjkvwfybhgmpudclotnraise'].find((one) => !guessed.includes(one));
    return { type: 'guess', letter };
  }
  const isOdds = tiebreak?.kind === 'odds-and-evens';
  const move = isOdds ? { type: 'show', fingers: 1 } : { type: 'throw', hand: 'rock' };
  return { type: 'tiebreak', seat, move };
}

const home = await (await request('/')).text();
const script = /src="\.(\/assets\/[^"]+)"/.exec(home)?.[1];
const type = script && (await request(script)).headers.get('Content-Type');
if (!type?.includes('javascript')) throw new Error('The website is not served.');

headers.set('Content-Type', 'application/json');
/** @type {{ token: string }} */
const { token } = await call('/guests', {});
headers.set('Authorization', `Bearer ${token}`);

/** @type {Game} */
let game = await call('/games', {
  kind: 'reverse-hangman',
  opponent: 'computer',
  settings: { rounds: 2 },
});
while (game.status === 'playing') {
  const { id, view, toMove, yourSeats } = game;
  const seat = toMove.find((one) => yourSeats.includes(one));
  // On a busy machine the computer may run out of time. It goes on when the game is loaded.
  if (seat === undefined) game = await sleep(200).then(() => call(`/games/${id}`));
  else game = await call(`/games/${id}/moves`, moveIn(view, seat));
}

while ((await request(`/api/v1/history/${game.id}`)).status === 404) await sleep(200);
await call(`/history/${game.id}`);
console.log('The match was played to its end, and is in the history.');
