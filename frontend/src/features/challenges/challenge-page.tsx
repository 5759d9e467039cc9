import { normaliseCode } from '@reverse-hangman/shared/codes';
import { barrierFor, opensAtOnce } from '@reverse-hangman/shared/challenge-standing';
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
  const { you, party } = challenge;
  const barrier = barrierFor(challenge, usePlayer());

  if (party?.roomCode && party.phase !== 'over')
    return <Navigate replace to={`/rooms/${party.roomCode}`} />;
  if (barrier) return <TurnedAway challenge={challenge} why={barrier} />;
  if (play.problem === 'room-full') return <TurnedAway challenge={challenge} why="full" />;
  if (you.role === 'maker') return <MakerPage challenge={challenge} />;

  if (opensAtOnce(challenge)) return <AtOnce code={challenge.code} play={play} />;
  if (you.role === 'visitor') return <StartPage challenge={challenge} play={play} />;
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
