import { isFindable } from './room';
import { afterOutage, tidy } from './tidy';

const minutes = (count) => count * 60_000;

const roomOf = (seats, connected = true) => ({
  visibility: 'public',
  hostId: 'ada',
  usedAt: 0,
  editedAt: 0,
  rematch: [1],
  members: Object.entries(seats).map(([id, seat]) => ({
    player: { id },
    seat,
    connected,
    awaySince: null,
  })),
});

/** The room after time has passed, during which only these players were there. */
const after = (room, now, present, playing = false) =>
  tidy(tidy(room, { now: 0, present, playing }), { now, present, playing });

test('a host keeps the role through a reload, and then it passes to the longest-present player', () => {
  const room = roomOf({ ada: 0, watcher: null, gone: 1, ben: 1, cat: 0 });
  const present = ['watcher', 'ben', 'cat'];
  expect(after(room, 4999, present)).toMatchObject({ hostId: 'ada', wakeAt: 5000 });
  expect(after(room, 5000, present).hostId).toBe('ben');
});

test('a host who is alone can go and send the link: the room is unlisted, and closes after ten minutes', () => {
  const left = after(roomOf({ ada: 0 }), minutes(9), []);
  expect([left.hostId, isFindable(left), left.wakeAt]).toEqual(['ada', false, minutes(10)]);
  expect(isFindable(tidy(left, { now: minutes(9), present: ['ada'], playing: false }))).toBe(true);
  expect(after(roomOf({ ada: 0 }), minutes(10), [])).toBeNull();
});

test('a player keeps their seat for as long as the game goes on', () => {
  const ids = (playing) =>
    after(roomOf({ ada: 0, ben: 1, watcher: null }), minutes(40), ['ada'], playing).members.map(
      ({ player }) => player.id,
    );
  expect([ids(true), ids(false)]).toEqual([['ada', 'ben'], ['ada']]);
});

test('a room whose players never open a socket closes after half an hour unused', () => {
  const room = roomOf({ ada: 0, ben: 1 }, false);
  expect(after(room, minutes(29), []).hostId).toBe('ada');
  expect(after(room, minutes(30), [])).toBeNull();
});

test('a long outage costs nobody their seat, nor the host their role, if they come back soon after it', () => {
  const back = afterOutage(after(roomOf({ ada: 0, ben: 1 }), 0, []), minutes(60));
  const withBenAlone = (ms) =>
    tidy(back, { now: minutes(60) + ms, present: ['ben'], playing: false });
  expect([withBenAlone(14_000).hostId, withBenAlone(15_000).hostId]).toEqual(['ada', 'ben']);
  expect(withBenAlone(15_000).members).toHaveLength(2);
});

test('a host who never opened a socket gives way, after five idle minutes, to a player who has one', () => {
  const room = roomOf({ ada: 0, ben: 1, cat: 0 }, false);
  expect([4, 5].map((count) => after(room, minutes(count), ['cat']).hostId)).toEqual([
    'ada',
    'cat',
  ]);
});

test('a wish for a rematch outlives a reload, but not the team that had it', () => {
  const room = roomOf({ ada: 0, ben: 1 });
  expect([4999, 5000].map((ms) => after(room, ms, ['ada']).rematch)).toEqual([[1], []]);
});
