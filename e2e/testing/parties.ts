import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { gather } from './sockets';

/** A party that the first player hosts and has begun. `room` and `path` are its two addresses. */
export async function beginParty(players, { party, ...options } = {}) {
  const terms = { source: 'dictionary', count: 2, ...party };
  const { code: roomCode } = await gather(players, {
    kind: 'hangman',
    settings: {},
    ...options,
    party: terms,
  });
  const room = `/rooms/${roomCode}`;
  const code = (await players[0].post(`${room}/start`).expect(200)).body.challengeCode;
  const path = `/challenges/${code}`;
  const read = async (player) => (await player.get(path).expect(200)).body;
  return {
    code,
    roomCode,
    room,
    path,
    read,
    board: async (player) =>
      (await player.post(`${path}/games`).expect(({ ok, text }) => expect(ok || text).toBe(true)))
        .body,
    reaches: (pace) =>
      eventually(async () => {
        const challenge = await read(players[0]);
        expect(challenge.party).toMatchObject(pace);
        return challenge;
      }),
  };
}
