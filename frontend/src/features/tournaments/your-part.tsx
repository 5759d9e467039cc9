import type { Standing, Tournament } from '@reverse-hangman/shared/contracts/tournament';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePreload } from '../../play/manifest';
import { useOpenGames } from '../../play/open-games';
import { needsYou } from '../../play/seats';
import { Button, ButtonLink, ButtonRow, StickyLink } from '../../ui/button';
import { Refusal } from './joining';
import styles from './page.module.css';
import { phaseOf } from './tournament';
import { usePlaying } from './use-tournament';

interface PartProps {
  tournament: Tournament;
  you: Standing;
}

export function YourPlace({ tournament, you }: PartProps): ReactNode {
  const { t } = useTranslation();
  const { place, points: count } = you;
  const context = tournament.status === 'over' ? 'over' : undefined;
  return <p>{t('tournament.place', { place, of: tournament.playerCount, count, context })}</p>;
}

/** Nobody is paired while a live game elsewhere holds them. */
function OtherGame({ code }: { code: string }): ReactNode {
  const { t } = useTranslation();
  const game = useOpenGames().data?.find(
    (one) => one.opponent === 'online' && !one.days && one.tournamentCode !== code && needsYou(one),
  );
  return game && <StickyLink to={`/games/${game.id}`}>{t('tournament.otherGame')}</StickyLink>;
}

/** How a player stands and what they wait for, with the way to pause or to go on. */
export function YourPart({ tournament, you }: PartProps): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, error } = usePlaying(tournament.code);
  const phase = phaseOf(tournament, you);
  usePreload(tournament.kind);

  return (
    <>
      <p role="status" className={styles.news}>
        {t(`tournament.phase.${phase}`)}
      </p>
      {you.gameCount > 0 && <YourPlace tournament={tournament} you={you} />}
      <OtherGame code={tournament.code} />
      <ButtonRow>
        {you.gameId && (
          <ButtonLink look="filled" to={`/games/${you.gameId}`}>
            {t('home.resume')}
          </ButtonLink>
        )}
        <Button
          look={phase === 'paused' ? 'filled' : 'outlined'}
          busy={isPending}
          // The second half of a double click would undo the first.
          onClick={({ detail }) => detail < 2 && mutate(you.paused)}
        >
          {t(you.paused ? 'tournament.goOn' : 'tournament.pause')}
        </Button>
      </ButtonRow>
      <Refusal error={error} />
    </>
  );
}
