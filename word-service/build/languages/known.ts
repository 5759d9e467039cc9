export interface Known {
  spelling: string;
  rarity: number;
  /** Whether it is a common word in the form that a dictionary would list. */
  isHeadword: boolean;
  /** Words that it may be a form of. */
  bases?: string[];
  /** Those of them that the spell checker vouches for. */
  stems?: string[];
  /** The language's judge lacks it, and finds it in the table of spellings. */
  isAdded?: boolean;
}
