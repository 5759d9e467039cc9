import type { Block, Friend } from '@reverse-hangman/shared/contracts/friends';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePages } from '../../platform/api/queries';
import { usePlayer } from '../../platform/api/use-connection';
import { WaysIn } from '../../play/players/ways-in';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { ShowMore } from '../../ui/cards';
import { Empty, Failure, Loaded } from '../../ui/notices';
import { Mascot, Page, Panel } from '../../ui/page';
import { Finder } from './finder';
import styles from './friends.module.css';
import { Outcome } from './outcome';
import { Row } from './row';
import { useActions, type Actions } from './use-actions';
import { relationsKey, useFriendNews, useFriends } from './use-friends';

const isHere = ({ online, gameId }: Friend): number => Number(online || gameId !== null);

function Lists({ friends, actions }: { friends: Friend[]; actions: Actions }): ReactNode {
  const { t, i18n } = useTranslation();
  const sorted = friends.toSorted(
    (a, b) => isHere(b) - isHere(a) || a.player.name.localeCompare(b.player.name, i18n.language),
  );
  return (['asking', 'friend', 'asked'] as const).map((status) => {
    const listed = sorted.filter((friend) => friend.status === status);
    if (listed.length === 0 && status !== 'friend') return null;
    return (
      <Panel key={status} title={t(`friends.lists.${status}`)}>
        {listed.length === 0 && <Empty>{t('friends.none')}</Empty>}
        <ul className={styles.rows}>
          {listed.map((friend) => (
            <Row
              key={friend.player.id}
              player={friend.player}
              relation={status}
              friend={friend}
              actions={actions}
            />
          ))}
        </ul>
      </Panel>
    );
  });
}

function ForAccount({ blocks, actions }: { blocks: Block[]; actions: Actions }): ReactNode {
  const query = useFriends();
  useFriendNews();
  return (
    <Loaded query={query}>
      {(friends) => (
        <>
          <Finder friends={friends} blocks={blocks} actions={actions} />
          {!actions.error && <Failure error={query.failureReason} />}
          <Lists friends={friends} actions={actions} />
        </>
      )}
    </Loaded>
  );
}

function ForGuest(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Mascot mood="waiting" />
      <WaysIn next="/friends" />
      <ButtonRow>
        <ButtonLink look="quiet" to="/invite">
          {t('friends.byLink')}
        </ButtonLink>
      </ButtonRow>
    </>
  );
}

export default function FriendsPage(): ReactNode {
  const { t } = useTranslation();
  const you = usePlayer();
  const actions = useActions();
  const list = usePages([relationsKey, 'blocks'], (api, query) => api('GET /blocks', { query }), {
    limit: limits.pageSize,
    enabled: you !== undefined,
  });
  const blocks = list.data ?? [];

  return (
    <Page title={t('friends.title')} intro={isAccount(you) ? undefined : t('friends.needsAccount')}>
      <div className={styles.column}>
        {isAccount(you) ? <ForAccount blocks={blocks} actions={actions} /> : <ForGuest />}
        {blocks.length > 0 && (
          <Panel title={t('friends.lists.blocked')}>
            <ul className={styles.rows}>
              {blocks.map(({ player }) => (
                <Row key={player.id} player={player} relation="blocked" actions={actions} />
              ))}
            </ul>
            <ShowMore list={list} />
          </Panel>
        )}
        <Outcome actions={actions} />
      </div>
    </Page>
  );
}
