import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import { rankedKinds, type RankedKind } from '@reverse-hangman/shared/games/ranked';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { codeOf } from '../../platform/api/problems';
import { usePages } from '../../platform/api/use-pages';
import { isolate } from '../../platform/i18n/isolate';
import { FinishedGameCard } from '../../play/game-card';
import { KindSwitch, useKind } from '../../play/kind-options';
import { DeadEnd } from '../../play/players/dead-end';
import { Portrait } from '../../play/players/portrait';
import { recordKinds } from '../../play/stats/kinds';
import { PlayerRecord } from '../../play/stats/player-record';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Shelf } from '../../ui/shelf';
import styles from './ranked.module.css';
import { RatingNote } from './rating';
import { RatingChart } from './rating-chart';
import { useProfile } from './use-profile';

function Standing({ profile, kind }: { profile: Profile; kind: RankedKind }): ReactNode {
  const { t } = useTranslation();
  const changes = usePages(
    ['ratings', profile.id, kind],
    (api, query) => api('GET /players/:id/ratings/:kind', { id: profile.id, kind, query }),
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
  const kind = useKind(recordKinds);
  const ranked = rankedKinds.find((one) => one === kind);
  const games = usePages(['finished-games', id, kind], (api, query) =>
    api('GET /history', { query: { ...query, player: id, kind } }),
  );

  return (
    <Page title={isolate(name)} intro={t('profile.joined', { when: new Date(joinedAt) })}>
      <Portrait playerId={id} />
      <KindSwitch kinds={recordKinds} />
      {ranked && <Standing key={ranked} profile={profile} kind={ranked} />}
      <Panel title={t('record.public')}>
        <p>{t('record.publicNote', { kind: t(`kinds.${kind}`) })}</p>
        <PlayerRecord key={kind} kind={kind} player={id} eyes="anybody" />
      </Panel>
      <Shelf title={t('profile.recent')} empty={t('profile.noGames')} list={games}>
        {(game) => <FinishedGameCard game={game} playerId={id} />}
      </Shelf>
    </Page>
  );
}

export default function ProfilePage(): ReactNode {
  const { t } = useTranslation();
  const query = useProfile(useParams().id ?? '');
  if (!['not-found', 'invalid-request'].includes(codeOf(query.error))) {
    return <Loaded query={query}>{(profile) => <Record profile={profile} />}</Loaded>;
  }
  return (
    <DeadEnd title={t('profile.missing')} text={t('profile.missingText')}>
      <ButtonLink look="filled" to="/leaderboard">
        {t('ranked.leaderboard')}
      </ButtonLink>
    </DeadEnd>
  );
}
