import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import { rankedKinds, type RankedKind } from '@reverse-hangman/shared/games/ranked';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { codeOf } from '../../api/problems';
import { usePlayer } from '../../api/use-connection';
import { usePages } from '../../api/use-pages';
import { isolate } from '../../i18n/isolate';
import { GameCard } from '../../play/game-card';
import { resultText, seatsHeldBy } from '../../play/seats';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { Shelf } from '../../ui/shelf';
import styles from './ranked.module.css';
import { RatingNote } from './rating';
import { RatingChart } from './rating-chart';
import { useProfile } from './use-profile';

function Standing({ profile, kind }: { profile: Profile; kind: RankedKind }): ReactNode {
  const { t } = useTranslation();
  const changes = usePages(
    ['ratings', profile.id, kind],
    (api, query) => api.listRatingChanges(profile.id, kind, query),
    { limit: limits.pageSize },
  );
  return (
    <div className={styles.standing}>
      <RatingNote label={t(`kinds.${kind}`)} rating={profile.ratings[kind]} />
      <Loaded query={changes}>{(items) => <RatingChart changes={items} />}</Loaded>
    </div>
  );
}

function Record({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation();
  const { id, name, joinedAt } = profile;
  const reader = usePlayer()?.id;
  const games = usePages(['finished-games', id], (api, query) =>
    api.listHistory({ ...query, player: id }),
  );

  return (
    <Page title={isolate(name)} intro={t('profile.joined', { when: new Date(joinedAt) })}>
      {rankedKinds.map((kind) => (
        <Standing key={kind} profile={profile} kind={kind} />
      ))}
      <Shelf title={t('profile.recent')} empty={t('profile.noGames')} list={games}>
        {(game) => {
          const seating = { ...game, yourSeats: seatsHeldBy(game.seats, reader) };
          const headline = resultText(t, seating, game.result);
          return <GameCard game={game} playerId={id} headline={headline} score={game.score} />;
        }}
      </Shelf>
    </Page>
  );
}

export default function ProfilePage(): ReactNode {
  const { t } = useTranslation();
  const query = useProfile(useParams().id ?? '');
  if (codeOf(query.error) !== 'not-found') {
    return <Loaded query={query}>{(profile) => <Record profile={profile} />}</Loaded>;
  }
  return (
    <Page title={t('profile.missing')} intro={t('profile.missingText')}>
      <ButtonRow>
        <ButtonLink look="filled" to="/leaderboard">
          {t('ranked.leaderboard')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}
