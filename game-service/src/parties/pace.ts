// What a phone is told of how its party stands.
import type { PartyPace } from '@reverse-hangman/shared/contracts/challenge';
import { rank, type Entrant } from '../challenges/entrant';
import { remember } from '../games/remember';
import type { Party } from './party';

const leadersShown = 10;

const shownPhases = { gathering: 'choosing', ending: 'guessing' } as const;

/** All that is the same for everybody, which is worked out once for 200 phones. */
const commonTo = remember((party: Party) =>
  remember((rows: readonly Entrant[]) => {
    const { phase, number, revealed, deadline } = party;
    const [guessers, out] = [new Set(party.guessers), new Set(party.out)];
    const playing = rows.filter(({ key }) => guessers.has(key) && !out.has(key));
    const table = revealed > 0 ? rank(rows, revealed) : [];
    const pace = {
      phase: phase === 'gathering' || phase === 'ending' ? shownPhases[phase] : phase,
      number,
      wordmaster: rows.find(({ key }) => key === party.wordmaster)?.player ?? null,
      deadline: deadline === null ? null : new Date(deadline).toISOString(),
      playing: playing.length,
      finished: playing.filter(({ scores }) => scores[number - 1]).length,
      leaders: table
        .slice(0, leadersShown)
        .map(({ entrant, place, points }) => ({ player: entrant.player, place, points })),
    };
    return { pace, places: new Map(table.map(({ entrant, place }) => [entrant.id, place])) };
  }),
);

export function partyPace(
  party: Party,
  rows: readonly Entrant[],
  entrant: Entrant | null,
): PartyPace {
  const { pace, places } = commonTo(party)(rows);
  const isOwn = entrant !== null && entrant.standing !== 'removed';
  return {
    roomCode: isOwn ? party.roomCode : null,
    ...pace,
    place: places.get(entrant?.id ?? '') ?? null,
  };
}

/** The word that somebody may have a board for now. */
export const openNumberIn = (party: Party, entrant: Entrant | null): number | null =>
  party.phase === 'guessing' &&
  entrant !== null &&
  party.guessers.includes(entrant.key) &&
  !entrant.scores[party.number - 1]
    ? party.number
    : null;
