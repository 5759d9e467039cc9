import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { games } from '../games/registry';

export const withoutSecrets = (kind: GameKind, settings: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(settings).filter(([name]) => !games[kind].secretSettings?.includes(name)),
  );
