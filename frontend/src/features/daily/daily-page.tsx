import type { DailyChallenge } from '@reverse-hangman/shared/contracts/daily';
import type { DailyKind } from '@reverse-hangman/shared/games/daily';
import { dailyShape } from '@reverse-hangman/shared/games/hashi/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { dailyDate } from '../../platform/i18n/format';
import { languageName } from '../../play/dictionaries/names';
import { useGame } from '../../play/use-game';
import { useStart } from '../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Loaded, Problem } from '../../ui/notices';
import { Narrow, Page } from '../../ui/page';
import { archivePath, useDaily } from './address';
import { useChallenge, wordingOf, type Daily } from './challenge';
import DailyEnding from './daily-ending';
import { FriendsTable } from './friends-table';
import { Poster } from './poster';
import { Standing } from './standing';
import { Switches } from './switches';

const lessonPath = (kind: DailyKind): string =>
  kind === 'reverse-hangman' ? '/tutorial' : `/${kind}/rules`;

/** Today's challenge, for somebody who has not begun it. */
function Invitation({ daily, challenge }: { daily: Daily; challenge: DailyChallenge }): ReactNode {
  const { t, i18n } = useTranslation();
  const isAccount = usePlayer()?.guest === false;
  const wording = wordingOf(daily.kind);
  const language = languageName(daily.language, i18n.language);
  const { start, starting, problem } = useStart(
    async (api, { kind, language: dictionary }: Daily) =>
      `/games/${(await api('POST /daily/:kind', { kind, query: { dictionary } })).id}`,
    { replace: true },
  );

  return (
    <Page title={t('daily.title', wording)} intro={dailyDate(t, challenge.date)}>
      <Narrow>
        <Poster kind={daily.kind} />
        <p>{t('daily.intro', { ...wording, ...dailyShape, language })}</p>
        <ButtonRow>
          <Button look="filled" busy={starting} onClick={() => start(daily)}>
            {t('daily.play', wording)}
          </Button>
          {!challenge.streak && (
            <ButtonLink look="quiet" to={lessonPath(daily.kind)}>
              {t('home.tutorial')}
            </ButtonLink>
          )}
        </ButtonRow>
        {problem && <Problem code={problem} />}
        <Standing challenge={challenge} />
        <ButtonRow>
          <ButtonLink to={archivePath(daily)}>{t('daily.archive.title', wording)}</ButtonLink>
        </ButtonRow>
        {isAccount && <FriendsTable daily={daily} date={challenge.date} />}
      </Narrow>
    </Page>
  );
}

function Finished({ gameId, date }: { gameId: string; date: string }): ReactNode {
  const query = useGame(gameId);
  return <Loaded query={query}>{(game) => <DailyEnding game={game} date={date} />}</Loaded>;
}

export default function DailyPage(): ReactNode {
  const daily = useDaily();
  const query = useChallenge(daily);
  return (
    <Switches daily={daily} error={query.error}>
      <Loaded key={`${daily.kind} ${daily.language}`} query={query}>
        {(challenge) => {
          const { status, gameId, date } = challenge;
          if (gameId === null) return <Invitation daily={daily} challenge={challenge} />;
          if (status === 'over') return <Finished gameId={gameId} date={date} />;
          return <Navigate to={`/games/${gameId}`} replace />;
        }}
      </Loaded>
    </Switches>
  );
}
