import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { hiddenListId, isUploadId } from '@reverse-hangman/shared/word-lists';
import { games } from '../games/registry';

export const dictionaryIn = (settings: JsonObject): string | null =>
  typeof settings.dictionary === 'string' ? settings.dictionary : null;

export const usesUpload = (settings: JsonObject): boolean =>
  isUploadId(dictionaryIn(settings) ?? '');

/** Settings as they are shown to anybody but the players. */
export const publicSettings = (settings: JsonObject): JsonObject =>
  usesUpload(settings) ? { ...settings, dictionary: hiddenListId } : settings;

export const withoutSecrets = (kind: GameKind, settings: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(settings).filter(([name]) => !games[kind].secretSettings?.includes(name)),
  );
