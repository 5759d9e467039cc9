// Slow games on any store, with two replicas and a clock that stands still until it is moved.
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { createEngine } from '../../engine/engine';
import { invitationsSchema } from '../../invitations/invitation';
import { localHub } from '../../live/hub';
import { startNotices } from '../../notices/notices';
import { collectionIn } from '../../store/collections';
import { everything } from '../../store/testing/contract';
import { thinkingWorld } from '../../thinking/testing/world';
import { trackDowntime } from '../downtime';
import { startSlowGames } from '../slow-games';

const hourMs = dayMs / 24;
const person = (id) => ({ id, name: id, guest: false });
const [ada, ben, cy] = ['ada', 'ben', 'cy'].map(person);
const word = (text) => ({ type: 'word', word: text });
const guesses = (letters) => [...letters].map((letter) => ({ type: 'guess', letter }));
const hand = (name) => ({ type: 'tiebreak', move: { type: 'throw', hand: name } });
const resign = { type: 'resign' };

/** Against `clock`. */
const losing = guesses('clo');
const sweeping = [...guesses('zoabdefghijmnwxycvt'), { type: 'bank' }];
const tying = guesses('clabdefghijmnpqrsto');

/**
 * This engine thinks on the main thread. Solving Ghost for all of English can hold that up for so
 * long that the Redis client takes the answer to a job's poll for lost, and hangs up.
 */
const fewWords = async (id) => ({ id, text: Buffer.from('apple\t0\t1\nxylophone\t0\t1\n') });

export function slowContract(openStore) {
  let store, outbox, notices, here, there, time, awakeSince, wordsAreDown, isFull, gate, id;
  const now = () => time;
  const lastOutage = async () => ({ until: awakeSince });

  function replica(outboxes) {
    const documents = (name) => ({
      ...store.documents(name),
      save: (document) =>
        isFull ? Promise.reject(new Error('full')) : store.documents(name).save(document),
    });
    const downtime = trackDowntime(documents, lastOutage, now);
    const world = thinkingWorld({ store: store.games, downtimeMs: downtime.total, now });
    world.words.lexicon = fewWords;
    const down = { check: () => Promise.reject(new ProblemError('service-unavailable', 'Down.')) };
    const words = { ...world.words, askedBy: () => (wordsAreDown ? down : world.words) };
    const engine = createEngine({ ...world, words });
    const parts = { ...world, store: { ...store, ...outboxes }, engine, notices, downtime };
    return { engine, ...startSlowGames(parts) };
  }

  beforeEach(async () => {
    [time, awakeSince, wordsAreDown, isFull, gate] = [Date.now(), 0, false, false, null];
    store = await openStore();
    const { total } = trackDowntime(store.documents, lastOutage, now);
    notices = startNotices(store.documents, localHub, now, thinkingWorld().logger, {
      downtimeMs: total,
    });
    here = replica({
      outboxFor(name, wants) {
        outbox = store.outboxFor(name, wants);
        const undelivered = async (range) => (gate ? [] : outbox.undelivered(range));
        return { ...outbox, undelivered };
      },
    });
    there = replica({
      outboxFor: () => ({ undelivered: async () => [] }),
      onMessage: () => undefined,
    });
    // The test rings the alarms itself, and so knows when they are done.
    await Promise.all([here, there].map(({ jobs: [, ringing] }) => ringing.stop()));
  });
  afterEach(async () => {
    await Promise.all([...here.jobs, ...there.jobs, notices.expiring].map((job) => job.stop()));
    await store.close();
  });

  const delivered = () =>
    eventually(async () => expect(gate ? [] : await outbox.undelivered(everything)).toEqual([]));

  const tableOf = (players, more) => ({
    kind: 'reverse-hangman',
    opponent: 'online',
    days: 3,
    settings: { rounds: 4, tiebreaker: 'rock-paper-scissors' },
    seats: players.map((player) => ({ players: [player], computer: null })),
    ...more,
  });

  async function begin(more) {
    ({ id } = await here.engine.start(tableOf([ada, ben], more)));
    await delivered();
  }

  async function play(player, ...moves) {
    for (const move of moves.flat()) await there.engine.move(id, player, move);
    await delivered();
  }

  async function ring() {
    await Promise.all([here, there].map((one) => one.ring(new AbortController().signal)));
    await delivered();
  }

  async function pass(ms) {
    time += ms;
    await ring();
  }

  async function outage(ms) {
    awakeSince = time += ms;
    await ring();
  }

  const game = () => here.engine.get(id, null);
  const hoursLeft = async () => (Date.parse((await game()).deadline) - time) / hourMs;
  const told = async (player) => (await notices.of(player.id)).map(({ type }) => type).sort();
  const dismiss = (player, type) => notices.withdraw(player.id, `${type}-${id}`);

  describe('the clock', () => {
    test('is for a round of guesses and the next word together', async () => {
      await begin();
      await pass(dayMs);
      await play(ada, word('clock'));
      expect(await hoursLeft()).toBe(72);
      await pass(dayMs);
      await play(ben, losing);
      expect([(await game()).view.phase, await hoursLeft()]).toEqual(['choosing', 48]);
      await play(ben, word('clock'));
      expect(await hoursLeft()).toBe(72);
    });

    test('runs on for a seat that ends a round of Ghost and begins the next', async () => {
      await begin({ kind: 'ghost', settings: {} });
      await play(ada, { type: 'letter', letter: 'x' });
      await pass(dayMs);
      await play(ben, { type: 'letter', letter: 'q' });
      expect([(await game()).toMove, await hoursLeft()]).toEqual([[1], 48]);
    });

    test.each([
      ['reverse-hangman', [], [1]],
      ['reverse-hangman', [word('clock')], [0]],
      ['hangman', [], [1]],
      ['hangman', [word('clock')], [0]],
      ['ghost', [{ type: 'letter', letter: 'a' }], [0]],
    ])('runs out at its deadline in %s after %j', async (kind, moves, winners) => {
      await begin({ kind, settings: {} });
      await play(ada, moves);
      await pass(3 * dayMs - 1);
      expect((await game()).status).toBe('playing');
      await pass(1);
      expect(await game()).toMatchObject({
        version: moves.length + 1,
        deadline: null,
        result: { winners, reason: 'timeout' },
      });
    });

    test('refuses a late move even before its alarm has rung', async () => {
      await begin();
      time += 3 * dayMs;
      await expect(play(ada, word('clock'))).rejects.toMatchObject({ code: 'wrong-phase' });
    });

    test('calls a rated game off unless both have moved', async () => {
      await begin({ ranked: true, settings: {} });
      await play(ada, word('clock'));
      await pass(3 * dayMs);
      expect((await game()).result).toEqual({
        winners: [],
        reason: 'called-off',
        calledOffBy: [1],
      });
      expect(await notices.of(ada.id)).toMatchObject([{ outcome: 'called-off' }]);
    });
  });

  describe('a tiebreak', () => {
    async function tie() {
      await play(ada, word('clock'));
      await play(ben, tying);
    }

    test('gives both a clock, which runs on for the second to throw', async () => {
      await begin();
      await tie();
      await pass(dayMs);
      await play(ben, hand('rock'));
      expect([await hoursLeft(), await told(ada), await told(ben)]).toEqual([
        48,
        ['your-turn'],
        [],
      ]);
      await play(ada, hand('rock'));
      expect([await hoursLeft(), await told(ben)]).toEqual([72, ['your-turn']]);
      await play(ada, hand('paper'));
      await pass(3 * dayMs);
      expect((await game()).result).toEqual({ winners: [0], reason: 'timeout' });
    });

    test('that neither plays is a draw at a level score', async () => {
      await begin();
      await tie();
      await pass(3 * dayMs);
      expect((await game()).result).toEqual({ winners: [], reason: 'draw' });
    });

    test('that neither plays is lost by the side that is behind', async () => {
      await begin();
      await play(ada, word('clock'));
      await play(ben, losing, word('clock'));
      await play(ada, sweeping);
      await tie();
      await pass(3 * dayMs);
      expect((await game()).result).toEqual({ winners: [0], reason: 'timeout' });
    });

    test('is never a race', async () => {
      await expect(begin({ settings: { tiebreaker: 'hashi' } })).rejects.toThrow(
        'hashi is a race, which a slow game cannot hold',
      );
      await begin({ settings: { tiebreaker: 'random' } });
      const { tiebreaks } = (await store.games.load(id)).state.setup;
      expect(tiebreaks.toSorted()).toEqual(['ghost', 'odds-and-evens', 'rock-paper-scissors']);
    });
  });

  describe('outages', () => {
    test('are all given back, and no more, without a write to the game', async () => {
      await begin();
      for (const ms of [hourMs, 400 * dayMs, -100 * dayMs]) {
        await pass(12 * hourMs);
        await outage(ms);
        await store.games.expire(time);
      }
      expect([await hoursLeft(), (await store.games.load(id)).revision]).toEqual([36, 0]);
      const { items } = await there.engine.listOpen(ada, { limit: 1 });
      expect(items[0].deadline).toBe((await game()).deadline);
      expect(await store.games.timed()).toEqual([]);

      await pass(36 * hourMs - 1);
      expect((await game()).status).toBe('playing');
      await pass(1);
      expect((await game()).status).toBe('over');
    });

    test('spare a move that is the first thing to happen after one', async () => {
      await begin();
      awakeSince = time += 30 * dayMs;
      await play(ada, word('clock'));
      expect(await hoursLeft()).toBe(72);
    });

    test('move the deadline for one who is watching', async () => {
      const hub = { ...localHub };
      let catchUp, hear;
      hub.channel = (_name, current) => {
        catchUp = current;
        return {
          publish: () => undefined,
          subscribe: async (_id, to) => ((hear = to), () => null),
        };
      };
      const { total } = trackDowntime(store.documents, lastOutage, now);
      const { feed } = createEngine(
        thinkingWorld({ store: store.games, hub, downtimeMs: total, now }),
      );
      await begin();
      const deadlines = [];
      const send = (message) => message.game && deadlines.push(Date.parse(message.game.deadline));
      await feed(id, { id: ada.id, player: ada, send });
      await outage(dayMs);
      for (let round = 0; round < 2; round++) (await catchUp(id)).forEach(hear);
      expect(deadlines).toEqual([time + 2 * dayMs, time + 3 * dayMs]);
    });

    test('include the time in which nothing can be stored', async () => {
      await begin();
      isFull = true;
      await pass(10 * dayMs);
      expect(await hoursLeft()).toBe(72);
      isFull = false;
      await ring();
      await pass(dayMs);
      expect(await hoursLeft()).toBe(48);
    });

    test('of the dictionary leave an hour to try again', async () => {
      await begin();
      wordsAreDown = true;
      const hoursAfterFailing = async () => {
        await expect(play(ada, word('clock'))).rejects.toThrow('Down.');
        return hoursLeft();
      };
      await pass(dayMs);
      expect(await hoursAfterFailing()).toBe(48);
      await pass(2 * dayMs - 1);
      expect(await hoursAfterFailing()).toBe(1);
      await pass(hourMs - 1);
      expect((await game()).status).toBe('playing');
      const { deadline } = await game();
      expect(await notices.of(ada.id)).toMatchObject([{ deadline }, { deadline }]);
      await pass(1);
      expect((await game()).status).toBe('over');
    });

    test('move the deadline in a notice, which stays read', async () => {
      await begin();
      await outage(hourMs);
      await pass(3 * dayMs - hourMs);
      await notices.markRead(ada.id, {});
      await outage(dayMs);
      const notice = { deadline: new Date(time + hourMs).toISOString(), read: true };
      const shown = await notices.of(ada.id);
      expect(shown).toMatchObject([notice, notice]);
      expect(shown[0]).not.toHaveProperty('downtimeMs');
    });
  });

  describe('notices', () => {
    test('follow the turn, and hold no word', async () => {
      await begin();
      expect([await told(ada), await told(ben)]).toEqual([['your-turn'], []]);
      await play(ada, word('planet'));
      const { deadline } = await game();
      expect(await told(ada)).toEqual([]);
      expect(await notices.of(ben.id)).toMatchObject([{ gameId: id, from: ada, deadline }]);
      expect(JSON.stringify(await notices.of(ben.id))).not.toContain('planet');
      await play(ben, resign);
      expect(await notices.of(ada.id)).toMatchObject([{ type: 'game-over', outcome: 'win' }]);
      expect([await told(ben), await store.documents('slow').count()]).toEqual([[], 0]);
    });

    test.each([
      [1, 4.8],
      [14, 24],
    ])('warn once in a turn of %i days, with %d hours left', async (days, hours) => {
      await begin({ days });
      await dismiss(ada, 'turn');
      await outage(20 * dayMs);
      await pass(days * dayMs - hours * hourMs - 1);
      expect(await told(ada)).toEqual([]);
      await pass(1);
      const { deadline } = await game();
      expect(await notices.of(ada.id)).toMatchObject([{ type: 'time-low', deadline }]);

      await dismiss(ada, 'low');
      await pass(hourMs);
      await outage(dayMs);
      await pass((hours - 1) * hourMs - 1);
      expect(await told(ada)).toEqual([]);
      await pass(1);
      expect(await notices.of(ada.id)).toMatchObject([{ type: 'game-over', outcome: 'loss' }]);
      expect(await notices.of(ben.id)).toMatchObject([{ type: 'game-over', outcome: 'win' }]);
    });

    test('of events that come late are those of the game as it stands', async () => {
      await begin();
      await pass(3 * dayMs - hourMs);
      expect(await told(ada)).toEqual(['time-low', 'your-turn']);
      gate = 'shut';
      await play(ada, word('clock'));
      await play(ben, losing, word('clock'));
      const sentTo = [];
      const { send } = notices;
      notices.send = (playerId, ...rest) => (sentTo.push(playerId), send(playerId, ...rest));
      gate = null;
      await delivered();
      const { deadline } = await game();
      expect(await notices.of(ada.id)).toMatchObject([{ type: 'your-turn', deadline }]);
      expect(sentTo).toEqual([ada.id]);
    });

    test.each([
      ['played', [word('clock')], []],
      ['refused', [], ['your-turn']],
    ])(
      'wait for a first word that comes with the invitation, and is %s',
      async (_, moves, types) => {
        const invitations = collectionIn(store.documents, {
          ...invitationsSchema,
          listsOf: () => [],
        });
        const invitation = { format: 1, id: 'offer', version: 0, wakeAt: null, word: 'clock' };
        await invitations.save(invitation);
        await begin({ origin: { type: 'invitation', id: 'offer' } });
        expect(await told(ada)).toEqual([]);
        await play(ada, moves);
        await invitations.save({ ...invitation, version: 1, word: null });
        await pass(60_000);
        expect(await told(ada)).toEqual(types);
      },
    );

    test('cost a live game nothing', async () => {
      gate = 'shut';
      await begin({ days: undefined });
      await play(ada, word('clock'), resign);
      expect(await outbox.undelivered(everything)).toEqual([]);
      expect(await store.documents('downtime').count()).toBe(0);
    });
  });

  test('a player has one live game and 50 slow ones, however many begin at once', async () => {
    const tries = await Promise.allSettled(
      Array.from({ length: limits.slowGames + 5 }, (_, nth) => {
        const players = [ada, person(`rival-${nth}`)];
        return [here, there][nth % 2].engine.start(tableOf(nth % 3 ? players : players.reverse()));
      }),
    );
    const refusals = tries.flatMap(({ reason }) => reason ?? []);
    expect(refusals.map(({ code }) => code)).toEqual(Array(5).fill('already-playing'));
    expect(refusals[0].message).toMatch(/^ada already has 50 slow games/);
    expect(await store.games.onlineGameOf(ada.id)).toBeNull();
    await begin({ days: undefined });

    ({ id } = tries.find(({ value }) => value).value);
    await play(ada, resign);
    await begin();
    expect((await store.counts()).playing).toBe(limits.slowGames + 1);
  });

  test("the games that wait for a player are paged among all the player's others", async () => {
    const waiting = [];
    for (let nth = 0; nth < 3; nth++) {
      await begin();
      waiting.unshift(id);
      time++;
    }
    const others = tableOf([ben, ada], { opponent: 'local', days: undefined });
    await Promise.all(Array.from({ length: 110 }, () => here.engine.start(others)));

    const first = await here.engine.listOpen(ada, { turn: 'mine', limit: 2 });
    const second = await here.engine.listOpen(ada, { turn: 'mine', limit: 2, cursor: first.next });
    expect([...first.items, ...second.items].map((one) => one.id)).toEqual(waiting);
    expect(second.next).toBeNull();
  });

  test('a deleted account resigns, and one that is taken over plays on', async () => {
    await begin();
    const change = async (playerId, becomes) => {
      await Promise.all([here, there].map((one) => one.onChange({ playerId, becomes })));
      await here.engine.onChange({ playerId, becomes });
      await delivered();
    };
    await change(ada.id, cy);
    await pass(3 * dayMs - 1);
    expect(await told(cy)).toContain('time-low');
    await change(ben.id, null);
    expect((await game()).result).toEqual({ winners: [0], reason: 'resignation' });
    expect([await told(cy), await told(ben)]).toEqual([['game-over'], []]);
  });
}
