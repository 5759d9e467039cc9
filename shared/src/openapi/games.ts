// The engine's contracts leave settings, moves and views open. Here each game's own fill them in.
import * as z from 'zod';
import { gameSchema, moveEnvelopeSchema, newGameSchema } from '../contracts/game';
import { finishedGameSchema, gameSummarySchema, recordedMoveSchema } from '../contracts/history';
import { newRoomSchema, roomEditSchema, roomSchema } from '../contracts/room';
import { gameContracts, gameKinds, type GameKind } from '../games/registry';
import { pascalCase } from './schemas';

const { seat } = moveEnvelopeSchema.shape;

type Parts = Record<'game' | 'kind' | 'settings' | 'move' | 'view', z.ZodType>;

function partsOf(gameKind: GameKind): Parts {
  const { move, view, ...contract } = gameContracts[gameKind];
  const name = pascalCase(gameKind);
  const kind = z.literal(gameKind);
  const settings = contract.settings.meta({ id: `${name}Settings` });
  const withSeat = (option: z.ZodObject): z.ZodObject => option.extend({ seat });
  const moves = 'options' in move ? z.union(move.options.map(withSeat)) : withSeat(move);
  return {
    game: gameSchema.extend({ kind, settings, view }).meta({ id: `${name}Game` }),
    kind,
    settings,
    move: moves.meta({ id: `${name}Move` }),
    view,
  };
}

const kinds = gameKinds.map(partsOf);

const resignation = z
  .object({ type: z.literal('resign'), seat })
  .meta({ id: 'Resignation', description: 'Every game takes it, out of turn too.' });

const timeout = z.object({ type: z.literal('timeout') }).describe("The clock's move.");

/** With `kind` as the one field to check, a generated client knows the settings that go with it. */
const kindAndSettings = z
  .xor(kinds.map(({ kind, settings }) => z.object({ kind, settings })))
  .meta({ id: 'KindAndSettings' });

const kindAndReplay = z
  .xor(
    kinds.map(({ kind, settings, view }) =>
      z.object({
        kind,
        settings,
        opening: view.describe("The spectator's view before the first move."),
        view: view.describe("The spectator's view after the last move."),
      }),
    ),
  )
  .meta({ id: 'KindAndReplay' });

const ofAKind = { kind: true, settings: true } as const;

/** By the `id` of the open contract that each takes the place of. */
export const spelledOut = {
  Game: z.xor(kinds.map(({ game }) => game)).describe('A game, as the caller may see it.'),
  Move: z.union([...kinds.map(({ move }) => move), resignation]),
  Room: roomSchema.omit(ofAKind).and(kindAndSettings),
  GameSummary: gameSummarySchema.omit(ofAKind).and(kindAndSettings),
  FinishedGame: finishedGameSchema
    .omit({ ...ofAKind, opening: true, view: true })
    .and(kindAndReplay),
  RecordedMove: recordedMoveSchema.extend({ move: z.union([moveEnvelopeSchema, timeout]) }),
};

/** A request that has a `kind` and `settings`, with the settings that each kind takes. */
const forEachKind = (request: z.ZodObject): z.ZodType =>
  z.xor(
    gameKinds.map((kind) =>
      request.extend({ kind: z.literal(kind), settings: gameContracts[kind].settings.optional() }),
    ),
  );

const roomEditOfAnyKind = roomEditSchema.extend({
  settings: z
    .union(gameKinds.map((kind) => gameContracts[kind].settings.meta({ title: kind })))
    .optional()
    .describe("Those of the game's settings that are to change."),
});

/** By the open contract of a request's body. */
export const spelledOutBodies = new Map<z.ZodType, z.ZodType>([
  [newGameSchema, forEachKind(newGameSchema)],
  [newRoomSchema, forEachKind(newRoomSchema)],
  [roomEditSchema, roomEditOfAnyKind],
]);
