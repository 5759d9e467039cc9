import type { Note } from '@reverse-hangman/shared/node/notes';
import type { Store } from './store';

/** A store, with the id of the site that its games belong to. */
export interface SiteStore extends Store {
  siteId: Pick<Note, 'read' | 'write'>;
}
