// What a party's big screen shows. It holds no letter of an open word.
import type { PartyScreen } from '@reverse-hangman/shared/contracts/party';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { StoredChallenge } from '../challenges/challenge';
import { dealingOf } from '../challenges/dealer';
import { guessesOf, rank, type Entrant } from '../challenges/entrant';
import type { Try } from '../games/game';
import type { Party } from './party';

export interface Show {
  challenge: StoredChallenge;
  party: Party;
  rows: readonly Entrant[];
  /** How an entrant's board of this word stands, if they have one. */
  tryOf: (key: string) => Try | undefined;
}

type Row = PartyScreen['players'][number];

const lettersShown = 10;

function mostGuessed({ challenge, party, rows }: Show, word: string): PartyScreen['mostGuessed'] {
  if (challenge.language === null) return [];
  const held = fold(word, alphabetOf(challenge.language))?.letters ?? [];
  const counts = new Map<string, number>();
  for (const { scores } of rows) {
    for (const guess of new Set(guessesOf(scores[party.number - 1])))
      // A guess at the whole word is whatever somebody typed.
      if (/^\p{L}$/u.test(guess)) counts.set(guess, (counts.get(guess) ?? 0) + 1);
  }
  return Array.from(counts, ([letter, count]) => ({ letter, count, hit: held.includes(letter) }))
    .sort((a, b) => b.count - a.count)
    .slice(0, lettersShown);
}

export function screenOf(show: Show): PartyScreen {
  const { challenge, party, rows, tryOf } = show;
  const { number, revealed } = party;
  const isRevealed = number <= revealed;
  const [guessers, out] = [new Set(party.guessers), new Set(party.out)];
  const isBegun = party.phase !== 'gathering' && party.phase !== 'choosing';
  const dealt = isBegun ? challenge.words[number - 1] : undefined;
  const word = dealt && dealingOf(challenge.kind).wordOf(dealt.deal);

  function statusOf({ key, scores }: Entrant): Row['status'] {
    if (key === party.wordmaster) return 'wordmaster';
    const score = scores[number - 1] ?? tryOf(key);
    if (score?.outcome) return score.points > 0 ? 'won' : 'lost';
    if (!guessers.has(key) || out.has(key)) return 'waiting';
    return isRevealed ? 'lost' : 'guessing';
  }

  return {
    code: challenge.code,
    number,
    blanks: word?.blanks ?? [],
    clue: word?.shownClue ?? null,
    players: rank(rows, revealed)
      .filter(({ entrant, points }) => points > 0 || !out.has(entrant.key))
      .map(({ entrant, points, place }) => ({
        player: entrant.player,
        status: statusOf(entrant),
        progress: tryOf(entrant.key)?.progress ?? 0,
        gained: isRevealed ? (entrant.scores[number - 1]?.points ?? 0) : 0,
        points,
        place,
      })),
    mostGuessed: word && isRevealed ? mostGuessed(show, word.word) : [],
  };
}
