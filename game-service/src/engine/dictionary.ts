import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import { hiddenListId, isUploadId } from '@reverse-hangman/shared/word-lists';

export const dictionaryIn = (settings: JsonObject): string | null =>
  typeof settings.dictionary === 'string' ? settings.dictionary : null;

export const usesUpload = (settings: JsonObject): boolean =>
  isUploadId(dictionaryIn(settings) ?? '');

/** Settings as they are shown to anybody but the players. */
export const publicSettings = (settings: JsonObject): JsonObject =>
  usesUpload(settings) ? { ...settings, dictionary: hiddenListId } : settings;
