import { rankedKinds, type RankedKind } from '@reverse-hangman/shared/games/ranked';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { KindSwitch, useKind } from '../../play/kind-options';
import { WaysIn } from '../../play/players/ways-in';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/notices';
import { Mascot, Narrow, Page } from '../../ui/page';
import styles from './ranked.module.css';
import { pathFor, waitingPath } from './ranking';
import { RatingNote, useProfile } from './rating';
import { Waiting } from './waiting';

function Ready({ playerId, kind }: { playerId: string; kind: RankedKind }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ButtonLink look="filled" replace to={waitingPath(kind)}>
        {t('ranked.find')}
      </ButtonLink>
      <p className={styles.aside}>{t('ranked.warning')}</p>
      <Loaded query={useProfile(playerId)}>
        {({ ratings }) => <RatingNote label={t('ranked.yours')} rating={ratings[kind]} />}
      </Loaded>
    </>
  );
}

export default function RankedPage(): ReactNode {
  const { t } = useTranslation();
  const player = usePlayer();
  const [query] = useSearchParams();
  const kind = useKind(rankedKinds);

  function content(): ReactNode {
    if (player && isAccount(player)) {
      if (query.has('waiting')) return <Waiting key={`${player.id} ${kind}`} kind={kind} />;
      return <Ready playerId={player.id} kind={kind} />;
    }
    return (
      <>
        <Mascot mood="proud" />
        <p className={styles.note}>{t('ranked.needsAccount')}</p>
        <WaysIn next={pathFor('/ranked', kind)} />
      </>
    );
  }

  return (
    <Page
      title={t('ranked.title')}
      intro={t('ranked.intro', { context: kind === 'reverse-hangman' ? undefined : kind })}
    >
      <Narrow>
        {!query.has('waiting') && <KindSwitch kinds={rankedKinds} />}
        {content()}
        {!query.has('waiting') && (
          <Link to={pathFor('/leaderboard', kind)}>{t('ranked.leaderboard')}</Link>
        )}
      </Narrow>
    </Page>
  );
}
