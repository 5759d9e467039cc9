import { normaliseCode } from '@reverse-hangman/shared/codes';
import { barrierFor } from '@reverse-hangman/shared/challenge-standing';
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { NoChallenge, TurnedAway } from '../../play/challenges/turned-away';
import { useChallenge, usePlayChallenge } from '../../play/challenges/use-challenge';
import type { Starter } from '../../play/use-start-game';
import { Loaded } from '../../ui/notices';
import { MakerPage } from './maker-page';
import { PlayerPage } from './player-page';
import { AtOnce, StartPage } from './start';

function Opened({ challenge, play }: { challenge: Challenge; play: Starter<string> }): ReactNode {
  const { you, party, wordCount, kind, fromList } = challenge;
  const barrier = barrierFor(challenge, usePlayer());

  if (party?.roomCode && party.phase !== 'over')
    return <Navigate replace to={`/rooms/${party.roomCode}`} />;
  if (barrier) return <TurnedAway challenge={challenge} why={barrier} />;
  if (play.problem === 'room-full') return <TurnedAway challenge={challenge} why="full" />;
  if (you.role === 'maker') return <MakerPage challenge={challenge} />;

  const isNew = you.role === 'visitor';
  // A Hashi board's clock runs from its first sight, so that waits for a tap.
  if (wordCount === 1 && (isNew ? kind !== 'hashi' && !fromList : you.canPlay))
    return <AtOnce code={challenge.code} play={play} />;
  if (isNew) return <StartPage challenge={challenge} play={play} />;
  return <PlayerPage challenge={challenge} play={play} />;
}

/** The link that is shared: it leads to a board, to how it went, or to why neither. */
export default function ChallengePage(): ReactNode {
  const query = useChallenge(normaliseCode(useParams().code ?? ''));
  // Held here, since the first board turns a visitor into a player while it is awaited.
  const play = usePlayChallenge({ replace: query.data?.wordCount === 1 });
  return (
    <Loaded query={query}>
      {(challenge) => (challenge ? <Opened challenge={challenge} play={play} /> : <NoChallenge />)}
    </Loaded>
  );
}
