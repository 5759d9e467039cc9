import { isUploadId } from '../word-lists';
import type { Level } from './levels';
import { rankedKinds } from './ranked';

/** What the solo rating takes each level of the computer to be worth. These never move. */
export const levelRatings: Record<Level, number> = {
  easy: 1100,
  medium: 1400,
  hard: 1700,
  expert: 2000,
};

interface Terms {
  kind: string;
  opponent: string;
  dictionary: string | null;
}

/** An own list does not count, since its owner may know every word of it. */
export const movesSoloRating = ({ kind, opponent, dictionary }: Terms): boolean =>
  opponent === 'computer' &&
  rankedKinds.some((one) => one === kind) &&
  !isUploadId(dictionary ?? '');
