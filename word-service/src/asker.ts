/** For whom a word is checked, or a list is read. */
export interface Caller {
  /** Guests are free to make, so this alone bounds nobody. */
  player?: string;
  /** A whole class may be behind one. */
  address?: string;
}

export interface Asker extends Caller {
  /** A wordmaster's choice, the word of a round that is over, or a call of the public route. */
  purpose: 'secret' | 'revealed' | 'public';
}
