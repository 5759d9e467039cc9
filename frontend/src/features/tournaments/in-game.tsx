import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Standing, Tournament } from '@reverse-hangman/shared/contracts/tournament';
import { use, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { Countdown } from '../../play/online/countdown';
import { OnlineContext } from '../../play/stage';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import styles from './in-game.module.css';
import { phaseOf, titleOf } from './tournament';
import { enteredGame, usePairing } from './use-pairing';
import { usePlaying, useTournament } from './use-tournament';

interface PartProps {
  game: Game;
  tournament: Tournament;
}

const countedIn = ({ you }: Tournament, { id }: Game): Standing['games'][number] | undefined =>
  you?.games.find(({ gameId }) => gameId === id);

/** The next game's clock is already running. */
const resultShownMs = 3000;

/** The next pairing comes within moments of a game's end, so a pause is asked for before that. */
function Pause({ code, you }: { code: string; you: Standing }): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, isError } = usePlaying(code);
  const context = you.gameId ? 'after' : undefined;
  const label = t(you.paused ? 'tournament.goOn' : 'tournament.pause', { context });
  return (
    <Button
      look="quiet"
      busy={isPending}
      onClick={({ detail }) => detail < 2 && mutate(you.paused)}
    >
      {isError ? t('site.retry') : label}
    </Button>
  );
}

function Line({ game, tournament }: PartProps): ReactNode {
  const { t } = useTranslation();
  const { code, status, endsAt, playerCount, you } = tournament;
  const isYours = game.yourSeats.length > 0;
  const next = usePairing(tournament, { afterMs: isYours ? resultShownMs : 0, replace: true });

  function news(): string {
    // The game's own screen may still be showing its last round.
    const context = countedIn(tournament, game)?.outcome;
    if (next && next !== game.id) return t('tournament.line.next', { context });
    if (status !== 'over') return '';
    return t(game.status === 'playing' ? 'tournament.line.late' : 'tournament.phase.over');
  }

  return (
    <>
      <Link to={`/t/${code}`}>
        {you
          ? t('tournament.line.place', { place: you.place, of: playerCount })
          : titleOf(t, tournament)}
      </Link>
      <strong role="status">{news()}</strong>
      {!news() && (
        <div className={styles.clock}>
          <span aria-hidden>{t('tournament.line.endsIn')}</span>
          <Countdown deadline={endsAt} label={t('tournament.line.clock')} />
        </div>
      )}
      {!news() && you && <Pause code={code} you={you} />}
    </>
  );
}

/** What a game has brought, and the way on. */
function Afterwards({ game, tournament }: PartProps): ReactNode {
  const { t } = useTranslation();
  const { code, you } = tournament;
  const counted = countedIn(tournament, game);
  const next = you?.gameId === game.id ? null : you?.gameId;
  const phase = you && phaseOf(tournament, you);
  const isLate = phase === 'over' && !counted && game.yourSeats.length > 0;

  return (
    <div className={styles.afterwards}>
      <p role="status">
        {counted && <b>{t('party.gained', { count: counted.points })}</b>}
        {isLate && t('tournament.notCounted')}
        {phase && phase !== 'over' && phase !== 'inGame' && t(`tournament.phase.${phase}`)}
      </p>
      <ButtonRow>
        {next && (
          <ButtonLink look="filled" replace to={`/games/${next}`}>
            {t('tournament.nextGame')}
          </ButtonLink>
        )}
        <ButtonLink look={next ? 'quiet' : 'filled'} to={`/t/${code}`}>
          {t(tournament.status === 'over' ? 'party.host.end' : 'tournament.toTable')}
        </ButtonLink>
      </ButtonRow>
    </div>
  );
}

interface InTournamentProps {
  game: Game;
  /** The game's own screen. */
  children: ReactNode;
}

function Framed({ code, game, children }: InTournamentProps & { code: string }): ReactNode {
  const online = use(OnlineContext);
  const tournament = useTournament(code).data;
  const isInIt = game.status === 'playing' && game.yourSeats.length > 0;
  useEffect(() => {
    if (isInIt) enteredGame.set(game.id);
  }, [isInIt, game.id]);

  // A deleted tournament's game is like any other.
  const afterwards = tournament ? (
    <Afterwards game={game} tournament={tournament} />
  ) : (
    online?.afterwards
  );
  return (
    <OnlineContext value={online && { ...online, afterwards }}>
      <div className={styles.line}>
        {tournament && <Line game={game} tournament={tournament} />}
      </div>
      {children}
    </OnlineContext>
  );
}

/** Puts a line with the place and the time left over a tournament's game, and leads on from it. */
export function InTournament({ game, children }: InTournamentProps): ReactNode {
  const [query] = useSearchParams();
  // Settled on arrival, so that the screen is never mounted anew.
  const [code] = useState(game.tournamentCode ?? normaliseCode(query.get('tournament') ?? ''));
  if (!code) return children;
  return (
    <Framed code={code} game={game}>
      {children}
    </Framed>
  );
}
