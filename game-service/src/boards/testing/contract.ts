import { closeOf } from '@reverse-hangman/shared/games/daily';
import { makeBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { unpack } from '@reverse-hangman/shared/node/packing';
import { createStarter } from '../../daily/starter';
import { createEngine } from '../../engine/engine';
import { dailyBoardId } from '../in-play';
import { thinkingWorld } from '../../thinking/testing/world';

const [ada, ben, cheat] = ['ada', 'ben', 'cheat'].map((id) => ({ id, name: id, guest: false }));
const inPlay = { code: 'board-in-play' };
const resign = { type: 'resign' };

function moved(boardId, side, move) {
  const board = parseBoard(boardId).value;
  const islands = board.islands
    .map(({ x, y, n }) => ({ ...move(x, y, board.width - 1), n }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  return makeBoardId({ width: side, height: side, islands });
}

/** One more island, to the right of a row, with a bridge that changes nothing else. */
function enlarged(boardId) {
  const { width, height, islands } = parseBoard(boardId).value;
  const last = islands.at(-1);
  const added = [
    { ...last, n: last.n + 1 },
    { x: width + 1, y: last.y, n: 1 },
  ];
  return makeBoardId({ width: width + 2, height, islands: [...islands.slice(0, -1), ...added] });
}

const disguises = (boardId) => [
  boardId,
  `https://example.org/hashi/board/${boardId}`,
  moved(boardId, 12, (x, y, last) => ({ x: last - y, y: x })),
  moved(boardId, 12, (x, y, last) => ({ x: last - x, y })),
  moved(boardId, 20, (x, y) => ({ x: x + 3, y: y + 5 })),
  moved(boardId, 40, (x, y) => ({ x: 3 * y, y: 2 * x })),
  enlarged(boardId),
  enlarged(moved(enlarged(boardId), 14, (x, y) => ({ x: y, y: x }))),
];

/** `openParts` gives an empty store, and the Redis that it is on. */
export function boardsContract(openParts) {
  let time, world, engine, store;

  beforeEach(async () => {
    const parts = await openParts();
    time = Date.parse('2030-03-01T12:00:00Z');
    store = parts.store;
    world = thinkingWorld({ store: store.games, redis: parts.redis, now: () => time });
    engine = createEngine(world);
  });
  afterEach(() => store.close());

  const bring = (boardId, opponent = 'none', replica = engine) =>
    replica.create(cheat, { kind: 'hashi', opponent, settings: { boardId } });
  const dailyBoard = (date) => dailyBoardId(world.derive, date);

  async function race(settings = {}, ranked = true) {
    const { id, state } = await engine.start({
      kind: 'hashi',
      opponent: 'online',
      ranked,
      listed: ranked,
      settings,
      seats: [ada, ben].map((player) => ({ players: [player], computer: null })),
    });
    return { id, boardId: state.setup.puzzle.boardId };
  }

  test("a ranked race's board is given to nobody, in any disguise, until the race is over", async () => {
    const { id, boardId } = await race();
    for (const disguised of disguises(boardId))
      await expect(bring(disguised)).rejects.toMatchObject(inPlay);
    await expect(bring(boardId, 'computer')).rejects.toMatchObject(inPlay);
    await expect(engine.checkSettings('hashi', { boardId }, cheat.id)).rejects.toMatchObject(
      inPlay,
    );

    await engine.move(id, ben, resign);
    const after = await engine.move((await bring(boardId)).id, cheat, resign);
    expect(after.view.solution.length).toBeGreaterThan(0);
  });

  test('tidying forgets no race that is going on', async () => {
    const { boardId } = await race();
    for (let times = 0; times < 3; times++) await engine.lookups.boards.dropEnded();
    await expect(bring(boardId)).rejects.toMatchObject(inPlay);
  });

  test('a server that has not seen the race begin knows its board too', async () => {
    const { boardId } = await race({}, false);
    await expect(bring(boardId, 'none', createEngine(world))).rejects.toMatchObject(inPlay);
  });

  test("a tiebreak's board is given to nobody while it is raced on", async () => {
    const { id } = await engine.start({
      kind: 'reverse-hangman',
      opponent: 'online',
      settings: { tiebreaker: 'hashi' },
      seats: [ada, ben].map((player) => ({ players: [player], computer: null })),
    });
    await engine.move(id, ada, { type: 'word', word: 'clock' });
    for (const letter of 'clabdefghijmnpqrsto')
      await engine.move(id, ben, { type: 'guess', letter });

    const { boardId } = (await store.games.load(id)).state.stage.tiebreak.state.setup.puzzle;
    await expect(bring(boardId)).rejects.toMatchObject(inPlay);
  });

  test('a board that a room has brought itself stays free', async () => {
    const { boardId } = await race({ boardId: '7x7m2:2b2b3g2e5g3e5g2b2b4' }, false);
    expect((await bring(boardId)).view.boardId).toBe(boardId);
  });

  test('the daily board is given to nobody until its challenge closes', async () => {
    const boardId = dailyBoard('2030-03-01');
    for (const disguised of disguises(boardId))
      await expect(bring(disguised)).rejects.toMatchObject(inPlay);
    time = closeOf('2030-03-01') - 1;
    await expect(bring(boardId)).rejects.toMatchObject(inPlay);
    time++;
    expect((await bring(boardId)).view.boardId).toBe(boardId);
  });

  test('who gives up the daily board learns nothing of its solution, nor from the replay', async () => {
    const { game } = await createStarter({ ...world, engine })(
      { kind: 'hashi', dictionary: null },
      '2030-03-01',
      cheat,
    );
    expect(game.view.boardId).toBe(dailyBoard('2030-03-01'));
    const hidden = { solution: null, racers: [{ correct: null }] };
    expect((await engine.move(game.id, cheat, resign)).view).toMatchObject(hidden);

    const [{ replay }] = await store.outbox.undelivered({ skip: 0, take: 1 });
    const { opening, moves } = unpack(Buffer.from(replay, 'base64'));
    expect({ ...opening, ...moves[0].changes }).toMatchObject({ phase: 'over', ...hidden });
  });

  test('a game begun before its board came into play gives no hint and no solution', async () => {
    const { id } = await bring(dailyBoard('2030-03-02'));
    time = Date.parse('2030-03-02T12:00:00Z');
    await expect(engine.move(id, cheat, { type: 'hint' })).rejects.toMatchObject(inPlay);
    expect((await engine.move(id, cheat, resign)).view.solution).toBeNull();
  });
}
