// The engine's contracts leave settings, moves and views open. Here each game's own fill them in.
import * as z from 'zod';
import { gameSchema, moveEnvelopeSchema } from '../contracts/game';
import { gameContracts, gameKinds, type GameKind } from '../games/registry';
import { pascalCase } from './pascal-case';

const { seat } = moveEnvelopeSchema.shape;

function describeKind(kind: GameKind): Record<'game' | 'settings' | 'move' | 'view', z.ZodType> {
  const { move, view, ...contract } = gameContracts[kind];
  const name = pascalCase(kind);
  const settings = contract.settings.meta({ id: `${name}Settings` });
  const withSeat = (option: z.ZodObject): z.ZodObject => option.extend({ seat });
  const moves = 'options' in move ? z.union(move.options.map(withSeat)) : withSeat(move);
  return {
    game: gameSchema.extend({ kind: z.literal(kind), settings, view }).meta({ id: `${name}Game` }),
    settings,
    move: moves.meta({ id: `${name}Move` }),
    view,
  };
}

const kinds = gameKinds.map(describeKind);

const resignation = z
  .object({ type: z.literal('resign'), seat })
  .meta({ id: 'Resignation', description: 'Every game takes it, out of turn too.' });

/** By the `id` of the open contract that each takes the place of. */
export const spelledOut = {
  Game: z.xor(kinds.map(({ game }) => game)).describe('A game, as the caller may see it.'),
  Settings: z.union(kinds.map(({ settings }) => settings)),
  Move: z.union([...kinds.map(({ move }) => move), resignation]),
  View: z.union(kinds.map(({ view }) => view)),
};

/** A request that has a `kind` and `settings`, with the settings that each kind takes. */
export const forEachKind = (request: z.ZodObject): z.ZodType =>
  z.xor(
    gameKinds.map((kind) =>
      request.extend({ kind: z.literal(kind), settings: gameContracts[kind].settings.optional() }),
    ),
  );
