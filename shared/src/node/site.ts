// The history, the live games and the data folder carry one id. That tells a part which has been
// emptied, mixed up or left behind by a move from a site that is simply new. A restore gives a new id.
import type { HistoryMark } from '../routes/history-internal';
import { noteInFolder, noteInRedis, type Home, type Note } from './notes';
import { StartupError } from './startup-error';

export type { HistoryMark };

/** Data that a server cannot vouch for. */
export class UnsoundData extends StartupError {
  constructor(fault: string, firstStep: string) {
    super(
      `${fault}; ${firstStep} restore a backup with "reverse-hangman restore FILE --replace", or give up what is missing with "reverse-hangman adopt".`,
    );
  }
}

export const strangeHistory = (place: string): UnsoundData =>
  new UnsoundData(
    `The history in ${place} is gone, or is not this site's`,
    'set DATABASE_URL and REDIS_URL as the site had them,',
  );

export const strangeLiveGames = (place: string): UnsoundData =>
  new UnsoundData(
    `The live games in ${place} are gone, or belong to another history`,
    'set REDIS_URL and DATABASE_URL as the site had them,',
  );

export const unfinishedRestore = (): StartupError =>
  new StartupError(
    'A restore has not finished, so the data is incomplete. Let it finish, or run "reverse-hangman restore" again.',
  );

export const siteIdName = 'site-id';

const notesAt = ({ redis, dataDir }: Home, name: string): Note[] => [
  ...(redis ? [noteInRedis(redis, name)] : []),
  noteInFolder(dataDir, name),
];

async function firstText(notes: Note[]): Promise<string | null> {
  const texts = await Promise.all(notes.map((note) => note.read()));
  return texts.find((text) => text !== null)?.trim() ?? null;
}

/** Redis comes first, since a restore reaches the folder of one machine alone. */
export const knownSiteId = (home: Home): Promise<string | null> =>
  firstText(notesAt(home, siteIdName));

export const arePaired = (history: HistoryMark | null, liveId: string | null): boolean =>
  liveId === null ? !history?.paired : liveId === history?.id;

/** They exist from a restore's first change to its last, for the services that have no database. */
export const restoreNotes = (home: Home): Note[] => notesAt(home, 'unfinished-restore');

export const isBeingRestored = async (home: Home): Promise<boolean> =>
  (await firstText(restoreNotes(home))) !== null;

export async function refuseUnfinishedRestore(home: Home): Promise<void> {
  if (await isBeingRestored(home)) throw unfinishedRestore();
}
