import type { TiebreakView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { lazy, type ReactNode } from 'react';
import { usePlayer } from '../../../platform/api/use-connection';
import { useSettling } from '../../../play/use-settling';
import { Showdown } from '../../showdown/board/showdown';
import { useKeyDown } from '../../../ui/use-key-down';
import { ChampionPicker } from './champion-picker';
import { asSeenBy, standInFor } from '../match/champions';
import type { MatchTable } from '../match/match';

const Spelling = lazy(async () => ({
  default: (await import('../../ghost/board/spelling')).Spelling,
}));

interface TiebreakProps {
  table: MatchTable;
  /** A race has a screen of its own. */
  tiebreak: Exclude<TiebreakView, { kind: 'hashi' }>;
}

export default function Tiebreak({ table, tiebreak }: TiebreakProps): ReactNode {
  const { game, play, pending } = table;
  const playerId = usePlayer()?.id;
  const seen = asSeenBy(game, playerId);
  const plays = game.yourSeats.length > 0 && !standInFor(game, playerId);
  // A guess that was typed for the word must not become the first letter of Ghost.
  const { isSettling, prolong } = useSettling(tiebreak.kind);
  useKeyDown(prolong);
  return (
    <>
      <ChampionPicker table={table} />
      {tiebreak.kind === 'ghost' ? (
        <Spelling
          game={seen}
          view={tiebreak.view}
          narrated
          sent={pending.flatMap((one) =>
            one.type === 'tiebreak' && one.move.type === 'letter' ? [one.move.letter] : [],
          )}
          onLetter={
            plays && !isSettling
              ? (letter) => play({ type: 'tiebreak', move: { type: 'letter', letter } })
              : undefined
          }
        />
      ) : (
        <Showdown
          game={seen}
          {...tiebreak}
          onMove={(move, seat) => play({ type: 'tiebreak', move, seat })}
        />
      )}
    </>
  );
}
