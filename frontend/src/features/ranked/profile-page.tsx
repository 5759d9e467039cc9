import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Profile, RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import { rankedKinds, type Ladder, type RatingKind } from '@reverse-hangman/shared/games/ranked';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { limits } from '@reverse-hangman/shared/limits';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { usePages } from '../../platform/api/queries';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { FinishedGameCard } from '../../play/game-card';
import { KindSwitch, useKind } from '../../play/kind-options';
import { BotMark } from '../../play/players/bot-mark';
import { Portrait } from '../../play/players/face';
import { shiftOf } from '../../play/players/shift';
import { CoachProgress } from '../../play/stats/coach-progress';
import { PlayerRecord } from '../../play/stats/player-record';
import { recordKinds, type RecordKind } from '../../play/stats/use-stats';
import { ButtonLink } from '../../ui/button';
import { CardList } from '../../ui/cards';
import { DataTable } from '../../ui/charts/bars';
import { Graph, Line } from '../../ui/charts/graph';
import { axisFor, pointsOf } from '../../ui/charts/plot';
import { Empty, Loaded } from '../../ui/notices';
import { DeadEnd, Page, Panel } from '../../ui/page';
import styles from './ranked.module.css';
import { RatingNote, useProfile } from './rating';
import { Rungs } from './rungs';

/** `changes` come newest first. */
function RatingChart({ changes }: { changes: RatingChange[] }): ReactNode {
  const { t } = useTranslation();
  const [first, last] = [changes.at(-1), changes[0]];
  if (!first || !last) return <Empty>{t('profile.noRatings')}</Empty>;
  const ratings = [first.before, ...changes.map(({ rating }) => rating).reverse()];
  const axis = axisFor(ratings);
  const dayOf = ({ at }: RatingChange): string => t('profile.day', { when: new Date(at) });

  return (
    <figure className={styles.chart}>
      <figcaption>{t('profile.chart')}</figcaption>
      <Graph axis={axis} ends={[dayOf(first), dayOf(last)]}>
        <Line points={pointsOf(ratings, axis)} />
      </Graph>
      <DataTable
        title={t('profile.chart')}
        head={[t('profile.when'), t('leaderboard.rating'), t('profile.change')]}
        rows={changes.map((change) => [
          t('myGames.when', { when: new Date(change.at) }),
          String(shiftOf(change).after),
          t('ranked.difference', { ...shiftOf(change) }),
        ])}
      />
    </figure>
  );
}

function Changes({ profile, kind }: { profile: Profile; kind: RatingKind }): ReactNode {
  const changes = usePages(
    ['ratings', profile.id, kind],
    (api, query) =>
      kind === 'solo'
        ? api('GET /players/:id/ratings/solo', { id: profile.id, query })
        : api('GET /players/:id/ratings/:kind', { id: profile.id, kind, query }),
    { limit: limits.pageSize },
  );
  return <Loaded query={changes}>{(items) => <RatingChart changes={items} />}</Loaded>;
}

function Standing({ profile, kind }: { profile: Profile; kind: Ladder }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.standing}>
      <RatingNote
        label={t(kind === 'slow' ? 'ladders.slow' : `kinds.${kind}`)}
        rating={profile.ratings[kind]}
      />
      <Changes profile={profile} kind={kind} />
    </div>
  );
}

function SoloStanding({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation();
  const isOwn = usePlayer()?.id === profile.id;
  const { solo } = profile.ratings;
  if (solo.games === 0) return null;
  return (
    <div className={styles.standing}>
      <RatingNote label={t('solo.title')} rating={solo} context="solo" />
      <Rungs name={profile.name} rating={solo.rating} />
      {isOwn && <Changes profile={profile} kind="solo" />}
    </div>
  );
}

/** Somebody who has another rating is not shown an empty chart of live games. */
function laddersFor({ ratings }: Profile, kind: RecordKind): Ladder[] {
  const live = rankedKinds.filter((one) => one === kind);
  const all: Ladder[] = hasTrait(kind, 'slow') ? [...live, 'slow'] : live;
  const played = all.filter((one) => ratings[one].games > 0);
  return played.length > 0 || ratings.solo.games > 0 ? played : live;
}

interface ProfileProps {
  /** What the reader can do about this player, which is other features' business. */
  Actions?: ComponentType<{ player: Player }>;
  Puzzles: ComponentType<{ playerId: string }>;
}

function Record({ profile, Actions, Puzzles }: ProfileProps & { profile: Profile }): ReactNode {
  const { t } = useTranslation();
  const { id, name, bot, joinedAt } = profile;
  const kind = useKind(recordKinds);
  const games = usePages(['finished-games', id, kind], (api, query) =>
    api('GET /history', { query: { ...query, player: id, kind } }),
  );

  return (
    <Page title={isolate(name)} intro={t('profile.joined', { when: new Date(joinedAt) })}>
      <Portrait playerId={id} />
      {bot && (
        <p className={styles.aside}>
          <BotMark player={profile} /> {t('bots.explained')} {t('bots.rated')}
        </p>
      )}
      {Actions && <Actions player={{ id, name, guest: false, bot }} />}
      <KindSwitch kinds={recordKinds} />
      {laddersFor(profile, kind).map((ladder) => (
        <Standing key={ladder} profile={profile} kind={ladder} />
      ))}
      {hasTrait(kind, 'ranked') && <SoloStanding profile={profile} />}
      {kind === 'reverse-hangman' && <CoachProgress player={id} />}
      {hasTrait(kind, 'puzzles') && <Puzzles playerId={id} />}
      <Panel title={t('record.public')}>
        <p>{t('record.publicNote', { kind: t(`kinds.${kind}`) })}</p>
        <PlayerRecord key={kind} kind={kind} player={id} audience="anybody" />
      </Panel>
      <CardList title={t('profile.recent')} empty={t('profile.noGames')} list={games}>
        {(game) => <FinishedGameCard game={game} playerId={id} />}
      </CardList>
    </Page>
  );
}

export default function ProfilePage(props: ProfileProps): ReactNode {
  const { t } = useTranslation();
  const query = useProfile(useParams().id ?? '');
  if (!['not-found', 'invalid-request'].includes(codeOf(query.error))) {
    return <Loaded query={query}>{(profile) => <Record profile={profile} {...props} />}</Loaded>;
  }
  return (
    <DeadEnd title={t('profile.missing')} text={t('profile.missingText')}>
      <ButtonLink look="filled" to="/leaderboard">
        {t('ranked.leaderboard')}
      </ButtonLink>
    </DeadEnd>
  );
}
