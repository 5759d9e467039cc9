import type { Api } from '@reverse-hangman/shared/client/api';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { FinishedGame } from '@reverse-hangman/shared/contracts/history';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createElement, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'react-router';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { boardIn, isDailyRefusal } from '../../play/challenges/board';
import OthersBoard from '../../play/challenges/turned-away';
import { framesOf, type ReplayScreenProps } from '../../play/replay/frames';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/notices';
import { DeadEnd, useTitle } from '../../ui/page';
import { manifests } from '../games';

/** Why a game cannot be replayed. `sealed` is somebody else's daily challenge of today. */
type Absence = 'playing' | 'arriving' | 'sealed' | 'unknown';

/** `private` is somebody else's board of a challenge. */
type Found = FinishedGame | Absence | 'private';

const pollMs = 1500;

async function findRecording(api: Api, id: string): Promise<Found> {
  try {
    const found = await api('GET /history/:id', { id }).catch(async (error: unknown) => {
      if (codeOf(error) !== 'not-found') throw error;
      // History hears of a game a moment after its end.
      return (await api('GET /games/:id', { id })).status === 'over' ? 'arriving' : 'playing';
    });
    if (typeof found === 'string') return found;
    return { ...found, challenge: (await boardIn(api, found)) ?? undefined };
  } catch (error) {
    const code = codeOf(error);
    if (code === 'forbidden') return isDailyRefusal(error) ? 'sealed' : 'private';
    if (code === 'not-found' || code === 'invalid-request') return 'unknown';
    throw error;
  }
}

function useRecording(id: string): UseQueryResult<Found> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['recording', id, usePlayer()?.id],
    queryFn: () => call((api) => findRecording(api, id)),
    refetchInterval: ({ state }) => state.data === 'arriving' && pollMs,
    staleTime: ({ state }) => (typeof state.data === 'object' ? Infinity : 0),
    gcTime: 0,
  });
}

function ReplayScreen<Kind extends GameKind>({ frames }: ReplayScreenProps<Kind>): ReactNode {
  return createElement(manifests[frames[0].game.kind].replay, { frames });
}

function Replay({ finished }: { finished: FinishedGame }): ReactNode {
  const { t } = useTranslation();
  const readerId = usePlayer()?.id;
  // History has a guest's name as it was in play. A challenge's table passes on one given since.
  const [named] = useState(useLocation().state as Player | null);
  const frames = useMemo(() => {
    const seats = finished.seats.map((team) => ({
      ...team,
      players: team.players.map((player) => (player.id === named?.id ? named : player)),
    }));
    return framesOf({ ...finished, seats }, readerId);
  }, [finished, named, readerId]);
  useTitle(t('replay.title'));
  return <ReplayScreen frames={frames} />;
}

function NoReplay({ id, why }: { id: string; why: Absence }): ReactNode {
  const { t } = useTranslation();
  const game = `/games/${encodeURIComponent(id)}`;
  const wayOn = { playing: game, arriving: game, sealed: '/daily', unknown: '/my-games' }[why];
  return (
    <DeadEnd
      title={t(`replay.${why}.title`)}
      text={t(`replay.${why}.text`)}
      mood={why === 'unknown' ? 'sorry' : 'waiting'}
    >
      <ButtonLink look="filled" to={wayOn}>
        {t(`replay.${why}.wayOn`)}
      </ButtonLink>
    </DeadEnd>
  );
}

export default function ReplayPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useRecording(id)}>
      {(found) =>
        found === 'private' ? (
          <OthersBoard />
        ) : typeof found === 'string' ? (
          <NoReplay id={id} why={found} />
        ) : (
          <Replay finished={found} />
        )
      }
    </Loaded>
  );
}
